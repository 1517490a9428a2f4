#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <istream>
#include <streambuf>

#include "proxy/secrets/formats.h"

namespace stashbase::proxy::secret_formats {
namespace {

// Lets yaml-cpp read the text where it is.
struct TextStream : std::streambuf {
  explicit TextStream(std::string_view text) {
    char* begin = const_cast<char*>(text.data());
    setg(begin, begin, begin + text.size());
  }
};

Malformed malformed(const YAML::Mark& mark, const std::string& cause) {
  return {static_cast<std::size_t>(std::max(mark.line, 0)) + 1,
          cause + ". Write one NAME: \"value\" to a line."};
}

// The tree's strings are the only copies of yaml-cpp's that can be reached.
void wipe(const YAML::Node& mapping) {
  for (const auto& entry : mapping) {
    if (!entry.second.IsScalar()) continue;
    const std::string& value = entry.second.Scalar();
    OPENSSL_cleanse(const_cast<char*>(value.data()), value.size());
  }
}

}  // namespace

SecretValues read_yaml(std::string_view text) {
  TextStream buffer(text);
  std::istream stream(&buffer);
  YAML::Node root;
  try {
    root = YAML::Load(stream);
  } catch (const YAML::Exception& error) {
    // After a colon, its messages quote the input.
    throw malformed(error.mark,
                    "not valid YAML (" + error.msg.substr(0, error.msg.find(':')) + ")");
  }
  if (root.IsNull()) return {};
  if (!root.IsMap()) throw malformed(root.Mark(), "expected names with values");
  SecretValues values;
  for (const auto& entry : root) {
    const YAML::Node& value = entry.second;
    if (!entry.first.IsScalar() || !(value.IsScalar() || value.IsNull())) {
      wipe(root);
      throw malformed(entry.first.Mark(), "a value is a list or a mapping");
    }
    if (value.Tag().size() > 1 && value.Tag()[0] == '!') {
      wipe(root);
      throw malformed(entry.first.Mark(), "YAML takes a value that starts with ! for a tag");
    }
    values.insert_or_assign(entry.first.Scalar(), Secret(value.Scalar()));
  }
  wipe(root);
  return values;
}

}  // namespace stashbase::proxy::secret_formats
