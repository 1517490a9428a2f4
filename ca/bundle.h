#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stashbase::ca {

// The file of roots that this machine trusts: $SSL_CERT_FILE, else OpenSSL's own.
std::filesystem::path system_roots_file();

// The files in which clients look for the system's roots, as far as they exist here.
std::vector<std::filesystem::path> system_bundles();

// The text of `roots_file`, which may be missing, and then `certificate_pem`.
std::string trust_bundle(const std::filesystem::path& roots_file, std::string_view certificate_pem);

// The folders in which an administrator adds roots, by distribution.
inline constexpr const char* kAnchorFolders[] = {
    "/usr/local/share/ca-certificates", "/etc/pki/ca-trust/source/anchors",
    "/etc/pki/trust/anchors", "/etc/ca-certificates/trust-source/anchors"};

// The certificates in such folders, in PEM. Nothing if a file there is of another form.
std::optional<std::string> added_roots(std::span<const char* const> folders = kAnchorFolders);

}  // namespace stashbase::ca
