// S3, whose operations are chosen by sub-resources and headers, and whose bodies are objects.

#include <array>

#include "policy/api/aws_endpoint.h"
#include "policy/text.h"

namespace stashbase::policy::aws {
namespace {

using enum Operation::Effect;

constexpr std::string_view kUnclearKey =
    "it names an object with a \".\" or \"..\" segment or a control character";

bool is_plain_key(std::string_view key) {
  return !has_dot_segment(key) &&
         std::ranges::none_of(key, [](unsigned char c) { return c < ' '; });
}

bool is_bucket_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](char c) {
    return is_letter(c) || is_digit(c) || c == '.' || c == '-' || c == '_';
  });
}

// The parameters that choose the operation, as a route has them. One that we do not know counts.
std::string sub_resources(std::span<const Parameter> query) {
  constexpr std::array<std::string_view, 4> kIgnored = {"x-id", "AWSAccessKeyId", "Signature",
                                                        "Expires"};
  std::vector<std::string_view> names;
  for (const Parameter& parameter : query) {
    const std::string& name = parameter.name;
    if (is_plain_s3_parameter(name) || lowered(name).starts_with("x-amz-") ||
        std::ranges::find(kIgnored, name) != kIgnored.end()) {
      continue;
    }
    names.emplace_back(name);
  }
  std::ranges::sort(names);
  std::string joined;
  for (const std::string_view name : names) {
    joined.append(joined.empty() ? "" : "&").append(percent_encoded(name, "-"));
  }
  return joined;
}

class Reader {
 public:
  explicit Reader(const Call& call) : call_(call) {}

  Reading read() && {
    const Service& s3 = call_.endpoint.services.front();
    std::string_view key = call_.message.request.path;
    take_until(key, '/');
    const bool in_path = call_.endpoint.bucket.empty() && !key.empty();
    bucket_ = in_path ? take_until(key, '/') : call_.endpoint.bucket;
    if (in_path && !is_bucket_name(bucket_)) return {{unknown_operation(s3.prefix)}};

    std::string route = call_.message.request.methods.front();
    route.append(bucket_.empty() ? "" : "/*").append(key.empty() ? "?" : "/+?");
    const std::optional<Action> action = s3.find(route + sub_resources(call_.query));
    if (!action) return {{unknown_operation(s3.prefix)}};

    Operation operation = s3.operation(*action);
    if (action->name == "DeleteObjects") {
      if (!call_.message.whole) return Reading::incomplete();
      add_deletions();
    } else {
      if (operation.name == "s3:DeleteObject" && !values_of("versionId").empty()) {
        operation.name = "s3:DeleteObjectVersion";
      }
      add_encoded(operation, bucket_, key);
    }
    if (action->effect != kRead) add_implied(operation, key);
    return std::move(reading_);
  }

 private:
  // A signed URL has its headers in the query.
  std::vector<std::string_view> values_of(std::string_view name) const {
    std::vector<std::string_view> values = call_.message.header(name);
    for (const Parameter& parameter : call_.query) {
      if (equal_ignoring_case(parameter.name, name)) values.emplace_back(parameter.value);
    }
    return values;
  }

  bool has_option(std::string_view start) const {
    const auto starts = [&](const auto& option) {
      return equal_ignoring_case(std::string_view(option.name).substr(0, start.size()), start);
    };
    return std::ranges::any_of(call_.message.headers, starts) ||
           std::ranges::any_of(call_.query, starts);
  }

  void add(Operation operation, std::string_view bucket, std::string_view key) {
    if (!is_plain_key(key)) reading_.problem = kUnclearKey;
    operation.resource.assign(bucket).append(bucket.empty() || key.empty() ? "" : "/").append(key);
    reading_.operations.push_back(std::move(operation));
  }

  void add_encoded(const Operation& operation, std::string_view bucket, std::string_view key) {
    add(operation, bucket, percent_decoded(key));
    if (key.find('+') == std::string_view::npos) return;
    // S3 takes it for a space, and some of its imitations do not.
    std::string spaced(key);
    std::ranges::replace(spaced, '+', ' ');
    add(operation, bucket, percent_decoded(spaced));
  }

  void add_source(const Operation& operation, std::string_view source) {
    if (source.starts_with('/')) source.remove_prefix(1);
    const std::string_view object = take_until(source, '?');
    if (!source.empty() &&
        (!source.starts_with("versionId=") || source.find_first_of("/?") != std::string::npos)) {
      reading_.problem = "the source of its copy has a \"?\" that is not encoded";
    }
    // The slash after the bucket may be encoded too.
    add_encoded(operation, "", object);
  }

  // What else a write's headers ask for, each of which IAM also wants a permission for.
  void add_implied(const Operation& operation, std::string_view key) {
    for (const std::string_view source : values_of("x-amz-copy-source")) {
      add_source({.name = "s3:GetObject", .effect = kRead}, source);
    }
    for (const std::string_view source : values_of("x-amz-rename-source")) {
      add_source({.name = "s3:DeleteObject", .effect = kWrite},
                 std::string(bucket_).append(source.starts_with('/') ? "" : "/").append(source));
    }
    const auto also = [&](const char* name) {
      if (name != operation.name) add_encoded({.name = name, .effect = kWrite}, bucket_, key);
    };
    const bool shares = std::ranges::any_of(values_of("x-amz-acl"), [](std::string_view acl) {
      return acl != "private" && acl != "bucket-owner-full-control";
    });
    if (shares || has_option("x-amz-grant-")) {
      also(key.empty() ? "s3:PutBucketAcl" : "s3:PutObjectAcl");
    }
    if (has_option("x-amz-object-lock-mode")) also("s3:PutObjectRetention");
    if (has_option("x-amz-object-lock-legal-hold")) also("s3:PutObjectLegalHold");
    if (has_option("x-amz-bypass-governance-retention")) also("s3:BypassGovernanceRetention");
  }

  static std::optional<std::string> unescaped(std::string_view text) {
    constexpr std::array<std::pair<std::string_view, char>, 7> kEntities = {{{"amp", '&'},
                                                                             {"lt", '<'},
                                                                             {"gt", '>'},
                                                                             {"quot", '"'},
                                                                             {"apos", '\''},
                                                                             {"#34", '"'},
                                                                             {"#39", '\''}}};
    std::string plain(take_until(text, '&'));
    while (!text.empty()) {
      const std::string_view name = take_until(text, ';');
      const auto* entity =
          std::ranges::find_if(kEntities, [&](const auto& known) { return known.first == name; });
      if (entity == kEntities.end()) return std::nullopt;
      plain.append(1, entity->second).append(take_until(text, '&'));
    }
    return plain;
  }

  // Reads only the plain XML that SDKs write: no comments, CDATA, prefixes or entities of its own.
  bool read_deletions(std::string_view xml) {
    constexpr std::array<std::string_view, 4> kOthers = {"Quiet", "ETag", "LastModifiedTime",
                                                         "Size"};
    std::optional<std::string> key;
    bool versioned = false;
    take_until(xml, '<');
    for (bool first = true; !xml.empty(); first = false) {
      std::string_view text = take_until(xml, '<');
      const std::string_view tag = take_until(text, '>');
      if (first && tag.starts_with("?xml ")) {
        const std::string declared = lowered(tag);
        if (declared.find("encoding") != std::string::npos &&
            declared.find("utf-8") == std::string::npos) {
          return false;
        }
      } else if (tag == "Key" || tag == "VersionId") {
        if (!xml.starts_with('/' + std::string(tag) + '>')) return false;
        take_until(xml, '<');
        versioned |= tag == "VersionId";
        if (tag == "VersionId") continue;
        if (key) return false;
        key = unescaped(text);
        if (!key || key->empty()) return false;
      } else if (tag == "/Object") {
        if (!key) return false;
        add({.name = versioned ? "s3:DeleteObjectVersion" : "s3:DeleteObject", .effect = kWrite},
            bucket_, *key);
        key.reset();
        versioned = false;
      } else if (const std::string_view name = tag.substr(tag.starts_with('/') ? 1 : 0);
                 tag != "Object" && name != "Delete" && !tag.starts_with("Delete xmlns=") &&
                 std::ranges::find(kOthers, name) == kOthers.end()) {
        return false;
      }
    }
    return !key && !versioned && !reading_.operations.empty();
  }

  void add_deletions() {
    if (call_.message.encoded() || !read_deletions(call_.message.body)) {
      reading_.problem = "its list of objects to delete is not plain XML";
    }
  }

  const Call& call_;
  std::string_view bucket_;
  Reading reading_;
};

}  // namespace

Reading read_s3(const Call& call) { return Reader(call).read(); }

}  // namespace stashbase::policy::aws
