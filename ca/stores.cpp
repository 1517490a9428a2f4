// Both formats are written here, since keytool and certutil may be missing and would each take
// several times as long as the whole launch.

#include "ca/stores.h"

#include <fmt/format.h>
#include <openssl/asn1.h>
#include <openssl/err.h>
#include <openssl/pem.h>
#include <openssl/sha.h>

#include <cstdint>
#include <vector>

#include "ca/openssl.h"

namespace stashbase::ca {
namespace {

const unsigned char* bytes_of(std::string_view text) {
  return reinterpret_cast<const unsigned char*>(text.data());
}

std::string big_endian(std::uint64_t number, std::size_t size) {
  std::string bytes(size, '\0');
  for (; size > 0; number >>= 8) bytes[--size] = static_cast<char>(number);
  return bytes;
}

std::string sha1(std::string_view text) {
  std::string digest(SHA_DIGEST_LENGTH, '\0');
  SHA1(bytes_of(text), text.size(), reinterpret_cast<unsigned char*>(digest.data()));
  return digest;
}

// In DER. They are not parsed, which is what takes time.
std::vector<std::string> certificates_in(std::string_view pem) {
  const Owned<BIO> input(BIO_new_mem_buf(pem.data(), static_cast<int>(pem.size())));
  std::vector<std::string> found;
  unsigned char* der = nullptr;
  long size = 0;
  while (PEM_bytes_read_bio(&der, &size, nullptr, PEM_STRING_X509, input.get(), nullptr, nullptr)) {
    found.emplace_back(der, der + size);
    OPENSSL_free(der);
  }
  ERR_clear_error();
  return found;
}

// The elements of a DER sequence, each with its tag and length.
std::vector<std::string> elements_of(std::string_view sequence) {
  const unsigned char* next = bytes_of(sequence);
  const unsigned char* const end = next + sequence.size();
  const auto enter = [&] {
    long size = 0;
    int tag = 0;
    int tag_class = 0;
    require((ASN1_get_object(&next, &size, &tag, &tag_class, end - next) & 0x80) == 0,
            "read the run's CA");
    return size;
  };
  std::vector<std::string> elements;
  for (enter(); next < end;) {
    const unsigned char* const start = next;
    const long size = enter();
    next += size;
    elements.emplace_back(start, next);
  }
  return elements;
}

// What follows is SQLite's file format, as far as one table of a few small rows needs it.
constexpr std::size_t kPageSize = 4096;

std::string varint(std::size_t number) {
  return number < 0x80 ? big_endian(number, 1)
                       : big_endian(0x80 | number >> 7, 1) + big_endian(number & 0x7f, 1);
}

class Record {
 public:
  // NSS reads NULL as an attribute that the object does not have.
  Record& null() { return add(0, ""); }
  Record& integer(std::uint8_t number) { return add(1, big_endian(number, 1)); }
  Record& blob(std::string_view bytes) { return add(12 + 2 * bytes.size(), bytes); }
  Record& text(std::string_view bytes) { return add(13 + 2 * bytes.size(), bytes); }
  std::string bytes() const { return varint(types_.size() + 1) + types_ + values_; }

 private:
  Record& add(std::size_t type, std::string_view value) {
    types_ += varint(type);
    values_ += value;
    return *this;
  }

  std::string types_;
  std::string values_;
};

// The only page of a table, after `page`, which is the file's header or nothing.
std::string table_page(std::string page, const std::vector<Record>& rows) {
  std::string offsets;
  std::string cells;
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const std::string record = rows[index].bytes();
    cells.insert(0, varint(record.size()) + varint(index + 1) + record);
    offsets += big_endian(kPageSize - cells.size(), 2);
  }
  page += big_endian(0x0d0000, 3) + big_endian(rows.size(), 2) +
          big_endian(kPageSize - cells.size(), 2) + '\0' + offsets;
  require(page.size() + cells.size() <= kPageSize, "fit the run's CA in an NSS store");
  page.resize(kPageSize - cells.size());
  return page + cells;
}

std::string database(std::string_view table, std::string_view columns,
                     const std::vector<Record>& rows) {
  std::string header = std::string("SQLite format 3") + '\0' + big_endian(kPageSize, 2) +
                       big_endian(0x010100402020, 6);
  header.resize(100);
  header[47] = 4;  // the format of the schema
  header[59] = 1;  // UTF-8
  Record schema;
  schema.text("table").text(table).text(table).integer(2);
  schema.text(fmt::format("CREATE TABLE {} ({})", table, columns));
  return table_page(header, {schema}) + table_page("", rows);
}

}  // namespace

// JKS, which every Java reads whatever type it expects, and which needs no key derivation.
std::string java_store(std::string_view pem) {
  const auto text = [](const std::string& value) { return big_endian(value.size(), 2) + value; };
  const std::vector<std::string> certificates = certificates_in(pem);
  constexpr std::uint32_t kMagic = 0xfeedfeed;
  constexpr std::uint32_t kVersion = 2;
  constexpr std::uint32_t kTrustedEntry = 2;
  std::string store =
      big_endian(kMagic, 4) + big_endian(kVersion, 4) + big_endian(certificates.size(), 4);
  for (int number = 0; const std::string& der : certificates) {
    store += big_endian(kTrustedEntry, 4) + text(fmt::format("stashbase-{}", number++)) +
             big_endian(0, 8) + text("X.509") + big_endian(der.size(), 4) + der;
  }
  std::string password;
  for (const char letter : std::string_view("changeit")) password += {'\0', letter};
  // The format prescribes these words.
  return store + sha1(password + "Mighty Aphrodite" + store);
}

std::string nss_store(std::string_view authority_pem) {
  const std::string der = certificates_in(authority_pem).at(0);
  const std::vector<std::string> fields = elements_of(elements_of(der).at(0));
  const std::string& serial = fields.at(1);
  const std::string& name = fields.at(3);
  const auto object = [&](std::uint8_t id, std::uint32_t kind) {
    Record record;
    record.integer(id).blob(big_endian(kind, 4)).blob(big_endian(1, 1)).blob(big_endian(0, 1));
    return record.blob("stashbase").blob(name).blob(serial);
  };
  constexpr std::uint32_t kCertificate = 1;
  constexpr std::uint32_t kTrust = 0xce534353;
  const std::string trusted_authority = big_endian(0xce534352, 4);
  const std::string not_trusted = big_endian(0xce534353, 4);

  Record certificate = object(1, kCertificate);
  certificate.blob(der).blob(big_endian(0, 4)).blob(name).blob(sha1(der));
  Record trust = object(2, kTrust);
  trust.null().null().null().null().blob(trusted_authority);
  trust.blob(not_trusted)
      .blob(not_trusted)
      .blob(not_trusted)
      .blob(big_endian(0, 1))
      .blob(sha1(der));
  // A column is a PKCS #11 attribute, by its number. NSS adds the others when it opens the file.
  return database("nssPublic",
                  "id, a0, a1, a2, a3, a81, a82, "  // class, token, private, label, issuer, serial
                  "a11, a80, a101, a102, "          // value, type, subject, id
                  "ace536358, ace536359, ace53635a, ace53635b, "  // servers, clients, code, mail
                  "ace536360, ace5363b4",                         // step-up, hash
                  {certificate, trust});
}

}  // namespace stashbase::ca
