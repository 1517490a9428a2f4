#include <boost/json/basic_parser_impl.hpp>

#include "proxy/secrets/formats.h"

namespace stashbase::proxy::secret_formats {
namespace {

namespace json = boost::json;

// Takes values from the parser as they pass, so no tree holds a copy and numbers stay as written.
struct Collector {
  using Error = json::error_code;
  using Text = json::string_view;
  static constexpr std::size_t max_object_size = kMaxSecretFileBytes;
  static constexpr std::size_t max_array_size = kMaxSecretFileBytes;
  static constexpr std::size_t max_key_size = kMaxSecretFileBytes;
  static constexpr std::size_t max_string_size = kMaxSecretFileBytes;

  SecretValues values;
  std::string name;
  Buffer value;
  bool inside = false;
  bool wrong_shape = false;

  bool refuse(Error& error) {
    wrong_shape = true;
    error = json::error::syntax;
    return false;
  }
  bool add(Text part) {
    value.insert(value.end(), part.begin(), part.end());
    return true;
  }
  bool finish(Text part, Error& error) {
    if (!inside) return refuse(error);
    add(part);
    values.insert_or_assign(std::exchange(name, {}), Secret(view_of(value)));
    value.clear();
    return true;
  }

  bool on_object_begin(Error& error) { return !std::exchange(inside, true) || refuse(error); }
  bool on_array_begin(Error& error) { return refuse(error); }
  bool on_key_part(Text part, std::size_t, Error&) {
    name.append(part.data(), part.size());
    return true;
  }
  bool on_key(Text part, std::size_t size, Error& error) { return on_key_part(part, size, error); }
  bool on_string_part(Text part, std::size_t, Error&) { return add(part); }
  bool on_string(Text part, std::size_t, Error& error) { return finish(part, error); }
  bool on_number_part(Text part, Error&) { return add(part); }
  bool on_int64(std::int64_t, Text part, Error& error) { return finish(part, error); }
  bool on_uint64(std::uint64_t, Text part, Error& error) { return finish(part, error); }
  bool on_double(double, Text part, Error& error) { return finish(part, error); }
  bool on_bool(bool truth, Error& error) { return finish(truth ? "true" : "false", error); }
  bool on_null(Error& error) { return finish("", error); }
  static bool on_document_begin(Error&) { return true; }
  static bool on_document_end(Error&) { return true; }
  static bool on_object_end(std::size_t, Error&) { return true; }
  static bool on_array_end(std::size_t, Error&) { return true; }
  static bool on_comment_part(Text, Error&) { return true; }
  static bool on_comment(Text, Error&) { return true; }
};

}  // namespace

SecretValues read_json(std::string_view text) {
  json::parse_options options;
  options.allow_comments = true;
  options.allow_trailing_commas = true;
  json::basic_parser<Collector> parser(options);
  json::error_code error;
  const std::size_t read = parser.write_some(false, text.data(), text.size(), error);
  if (!error && read == text.size()) return std::move(parser.handler().values);
  const std::string cause =
      parser.handler().wrong_shape
          ? "a value is a list or an object, or stands alone"
          : "not valid JSON (" + (error ? error.message() : "text after the object") + ")";
  throw Malformed{line_at(text, read), cause + ". Write one object, as in {\"NAME\": \"value\"}."};
}

}  // namespace stashbase::proxy::secret_formats
