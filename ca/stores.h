#pragma once

#include <string>
#include <string_view>

// Trust stores for the clients that read no PEM file.
namespace stashbase::ca {

// A Java key store that trusts each certificate in `pem`. Its password is Java's usual "changeit".
std::string java_store(std::string_view pem);

// An NSS cert9.db, which Chromium reads, that trusts this self-signed authority for servers.
std::string nss_store(std::string_view authority_pem);

}  // namespace stashbase::ca
