// Finds the GraphQL in a request: in its URL, or in a body of JSON, a form or the document itself.
// An API may stand at any path and many ignore Content-Type, so the content decides.

#include <algorithm>
#include <array>
#include <utility>

#include "policy/api/conditions.h"
#include "policy/api/graphql_document.h"
#include "policy/api/json.h"
#include "policy/api/readers.h"
#include "policy/text.h"

namespace stashbase::policy {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kForm = "application/x-www-form-urlencoded";
constexpr std::string_view kKeyInOtherCase = "its JSON has a GraphQL key in another letter case";

// What a document can start with. The definitions of a schema are refused later.
constexpr std::array<std::string_view, 13> kKeywords = {
    "query", "mutation", "subscription", "fragment", "schema",    "scalar", "type",
    "union", "enum",     "interface",    "input",    "directive", "extend"};
// The keys by which servers look up a stored query. Other APIs use the second kind too.
constexpr std::array<std::string_view, 4> kStoredKeys = {"documentId", "doc_id", "queryId",
                                                         "query_id"};
constexpr std::array<std::string_view, 3> kCommonStoredKeys = {"id", "operationId", "hash"};

// Past spaces, byte order marks and the zeros of UTF-16.
std::string_view from_first_mark(std::string_view text) {
  const auto marks = [](char c) { return c > ' ' && c < '\x7f' && c != ','; };
  return text.substr(static_cast<std::size_t>(std::ranges::find_if(text, marks) - text.begin()));
}

// Lenient parsers take a comment first.
bool opens_like_json(std::string_view text) {
  return from_first_mark(text).substr(0, 1).find_first_of("{[/") == 0;
}

// `text` may be cut short anywhere. Some lexers take the comments of C too.
bool opens_like_document(std::string_view text) {
  text = from_first_mark(text);
  return text.substr(0, 1).find_first_of("{\"#/") == 0 ||
         std::ranges::any_of(kKeywords, [&](std::string_view word) {
           return equal_ignoring_case(text.substr(0, word.size()), word.substr(0, text.size()));
         });
}

// Tells a document from the words of a search, which other APIs also call `query`.
bool may_be_document(std::string_view text) {
  return opens_like_document(text) && text.find('{') != kNone;
}

bool is_utf8(std::string_view text) {
  std::string problem;
  return JsonBody::parse(json_quoted(text), problem) != nullptr;
}

bool is_usual_endpoint(const Request& request) {
  const auto names_it = [](std::string_view segment) {
    const std::string_view stem = take_until(segment, '.');
    return stem == "graphql" || stem == "gql";
  };
  for (std::size_t lens = 0; lens < (request.readings.plain() ? 1 : kLensCount); ++lens) {
    const std::string path = lowered(request.readings.through(lens));
    std::string_view rest = path;
    if (names_it(rest.substr(rest.rfind('/') + 1))) return true;
    take_until(rest, '/');
    if (rest.starts_with("api/")) take_until(rest, '/');
    if (names_it(take_until(rest, '/'))) return true;
  }
  return false;
}

bool mentions(std::string_view name, std::string_view word) {
  return lowered(name).find(word) != kNone;
}

class Finder {
 public:
  explicit Finder(const Message& message)
      : message_(message), at_endpoint_(is_usual_endpoint(message.request)) {}

  Reading read() && {
    if (message_.websocket) return Reading::unreadable("a WebSocket's GraphQL cannot be read");
    in_form(message_.query, message_.whole && message_.body.empty());
    if (!message_.whole || !message_.body.empty()) in_body();
    if (!reading_.problem.empty()) return Reading::unreadable(std::move(reading_.problem));
    return reading_.needs_body ? Reading::incomplete() : std::move(reading_);
  }

 private:
  void refuse(std::string_view problem) {
    if (reading_.problem.empty()) reading_.problem = problem;
  }

  void add_document(std::string_view text, std::string_view chosen) {
    if (!reading_.problem.empty()) return;
    Reading found = read_graphql_document(text, chosen);
    refuse(found.problem);
    std::ranges::move(found.operations, std::back_inserter(reading_.operations));
  }

  // Also beside a query's text, since a server may run what it has stored without comparing them.
  void add_stored(std::string_view id) {
    reading_.operations.push_back(
        {.name = "graphql:persisted", .resource = std::string(id), .opaque = true});
  }

  // Of the places that could hold a query, only one may.
  void claim_place() {
    if (std::exchange(claimed_, true)) refuse("it has a GraphQL query in more than one place");
  }

  void in_body() {
    const std::optional<std::string> type = message_.media_type();
    const std::string_view body = message_.body;
    if (!type || type->find(',') != kNone) return refuse("it has more than one Content-Type");
    if (type->starts_with("multipart/")) return refuse("GraphQL in a multipart body is not read");
    if (message_.encoded()) return refuse("its body is compressed or encoded");
    if (names_other_charset(message_)) return refuse("its charset is not UTF-8");
    const bool form = type->empty() || type->starts_with(kForm);
    const bool json = is_json_media_type(*type) || opens_like_json(body);
    const bool document = *type == "application/graphql" || (!json && opens_like_document(body));
    if (!message_.whole) {
      reading_.needs_body = form || json || document || at_endpoint_;
      return;
    }
    if (form) in_form(body, message_.query.empty());
    // A form's "query=" opens like a document, and escapes its braces.
    const bool pairs = form && body.find('=') < body.find_first_of("{(# \t\r\n");
    if (document && !pairs && body.find('{') != kNone) {
      claim_place();
      if (!is_utf8(body)) refuse("its GraphQL is not UTF-8");
      add_document(body, {});
    } else if (json) {
      in_json(body);
    }
    if (at_endpoint_ && reading_.operations.empty()) refuse("its body holds no GraphQL query");
  }

  // `alone`: nothing else in the request could name another operation.
  void in_form(std::string_view form, bool alone) {
    std::vector<Parameter> parameters = parameters_in(form);
    if (form.find(';') != kNone) {  // Some servers split there too.
      std::string rest(form);
      std::ranges::replace(rest, ';', '&');
      const std::vector<Parameter> split = parameters_in(rest);
      const auto counts = [&](const Parameter& one) {
        return mentions(one.name, "query") || names_stored(one.name) ||
               mentions(one.name, "extensions");
      };
      if (std::ranges::count_if(split, counts) != std::ranges::count_if(parameters, counts)) {
        return refuse("a \";\" among its parameters is open to two readings");
      }
      alone = false;
    }
    std::string_view chosen;
    int namings = 0;
    for (const Parameter& one : parameters) {
      namings += mentions(one.name, "operation") ? 1 : 0;
      if (one.name == "operationName") chosen = one.value;
    }
    const std::size_t before = reading_.operations.size();
    for (const Parameter& one : parameters) in_parameter(one, alone && namings == 1 ? chosen : "");
    const bool by_name_alone = alone && at_endpoint_ && reading_.operations.size() == before;
    if (by_name_alone && !chosen.empty()) add_stored(chosen);
  }

  // Frameworks fold case and read brackets, so "Query" and "_json[][query]" count.
  void in_parameter(const Parameter& one, std::string_view chosen) {
    if (one.value.empty()) return;
    if ((at_endpoint_ && one.name == "query") ||
        (mentions(one.name, "query") && may_be_document(one.value))) {
      claim_place();
      if (!is_utf8(one.value)) refuse("its GraphQL is not UTF-8");
      add_document(one.value, chosen);
    } else if (names_stored(one.name) || mentions(one.name, "persistedquery")) {
      add_stored(one.value);
    } else if (keys_alike(one.name, "extensions") && opens_like_json(one.value)) {
      if (const auto json = parsed(one.value)) in_extensions(json->root());
    }
  }

  bool names_stored(std::string_view key) const {
    const auto alike = [&](std::string_view known) { return keys_alike(key, known); };
    return std::ranges::any_of(kStoredKeys, alike) ||
           (at_endpoint_ && std::ranges::any_of(kCommonStoredKeys, alike));
  }

  std::shared_ptr<const JsonBody> parsed(std::string_view text) {
    std::string problem;
    auto json = JsonBody::parse(text, problem);
    refuse(problem);
    return json;
  }

  void in_json(std::string_view text) {
    const auto json = parsed(text);
    if (!json) return;
    const std::size_t before = reading_.operations.size();
    const JsonValue root = json->root();
    in_object(root);
    // Rails hands a batch to its application under this key, and takes it so written too.
    const JsonValue batch = root.is_array() ? root : root["_json"];
    if (batch.is_ambiguous()) refuse(kKeyInOtherCase);
    for (const JsonValue one : batch.children()) in_object(one);
    if (reading_.operations.size() != before) claim_place();
  }

  void in_object(JsonValue object) {
    if (!object.is_object()) return;
    const std::size_t before = reading_.operations.size();
    int namings = 0;
    for (const JsonValue member : object.children()) {
      namings += mentions(member.key(), "operation") ? 1 : 0;
      if (names_stored(member.key()) && !member.is_missing_or_null()) add_stored(member.text());
    }
    const std::string_view name = object["operationName"].string().value_or("");
    const JsonValue query = object["query"];
    if (query.is_ambiguous()) return refuse(kKeyInOtherCase);
    if (const std::string_view text = query.string().value_or(""); !text.empty()) {
      const bool sure = namings == 1 && message_.query.empty();
      if (at_endpoint_ || may_be_document(text)) add_document(text, sure ? name : "");
    } else if (!query["definitions"].is_missing() ||
               (at_endpoint_ && !query.is_missing_or_null() && !query.string())) {
      refuse("its GraphQL query is not a string");
    }
    const JsonValue extensions = object["extensions"];
    if (const auto text = extensions.string(); text && opens_like_json(*text)) {
      if (const auto inner = parsed(*text)) in_extensions(inner->root());
    }
    in_extensions(extensions);
    if (at_endpoint_ && reading_.operations.size() == before && !name.empty()) add_stored(name);
  }

  void in_extensions(JsonValue extensions) {
    for (const std::string_view key : {"persistedQuery", "operationId"}) {
      const JsonValue stored = extensions[key];
      const JsonValue id = stored.is_object() ? stored["sha256Hash"] : stored;
      if (id.is_ambiguous()) return refuse(kKeyInOtherCase);
      if (!stored.is_missing_or_null()) add_stored(id.text());
    }
  }

  const Message& message_;
  // There, whatever is not plainly a query is refused. Elsewhere it is taken for another API's.
  const bool at_endpoint_;
  bool claimed_ = false;
  Reading reading_;
};

}  // namespace

Reading read_graphql(const Message& message) { return Finder(message).read(); }

}  // namespace stashbase::policy
