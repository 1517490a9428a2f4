#include "profiles/parse_secrets.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "policy/request.h"
#include "profiles/duration.h"
#include "profiles/parse.h"
#include "profiles/placeholder.h"
#include "profiles/variable_names.h"

namespace stashbase::profiles {
namespace {

constexpr std::size_t kNone = std::string_view::npos;
constexpr std::string_view kValue = "{value}";
constexpr std::size_t kShortestPlaceholder = 8;
constexpr std::size_t kLongestText = 1024;
constexpr std::chrono::days kLongestRefresh{365};

// They frame or route a request, or never reach the upstream.
constexpr auto kReservedHeaders = std::to_array<std::string_view>(
    {"connection", "content-length", "expect", "host", "keep-alive", "proxy-authorization",
     "proxy-connection", "te", "trailer", "transfer-encoding", "upgrade"});

bool is_name(std::string_view text, std::string_view punctuation) {
  return !text.empty() && text.size() <= kLongestText && std::ranges::all_of(text, [&](char c) {
    return policy::is_letter(c) || policy::is_digit(c) || punctuation.find(c) != kNone;
  });
}

bool is_ascii_from(char first, std::string_view text) {
  return text.size() <= kLongestText &&
         std::ranges::all_of(text, [&](char c) { return c >= first && c <= '~'; });
}

std::string source_in(const Value& value) {
  const auto text = value.text();
  const bool is_key = text && has_key_prefix(*text) && text->size() >= 20 &&
                      std::ranges::any_of(*text, policy::is_digit);
  if (text && (is_key || !is_name(*text, "_-."))) {
    value.report(
        "expected the name under which the value is stored, such as \"GITHUB_TOKEN\". The "
        "value itself goes in the profile's `file` or in your environment.");
  }
  return std::string(text.value_or(""));
}

std::string placeholder_in(const Value& value) {
  const auto text = value.text();
  if (text && (text->size() < kShortestPlaceholder || !is_ascii_from('!', *text))) {
    value.report(
        fmt::format("expected {} to {} ASCII characters without spaces. Leave the key out "
                    "to get one that clients accept.",
                    kShortestPlaceholder, kLongestText));
    return {};
  }
  return std::string(text.value_or(""));
}

void read_command(Table& table, Binding& binding) {
  const auto command = table.take("command");
  if (command) {
    for (const Value& word : command->list()) binding.command.push_back(word.scalar().value_or(""));
    const bool is_line = !binding.command.empty() && binding.command[0].find(' ') != kNone &&
                         binding.command[0].find('/') == kNone;
    if (command->is_empty_list() || is_line ||
        (!binding.command.empty() && binding.command[0].empty())) {
      command->report(
          R"(expected a program and its arguments, each a string of its own, as in ["gh", "auth", "token"].)");
    }
    if (binding.from != binding.name)
      command->report_name("`from` names another source. Remove one of the two.");
  }
  const auto refresh = table.take("refresh");
  if (!refresh) return;
  if (!command) refresh->report_name("only a `command` can be run again. Add one, or remove this.");
  const auto text = refresh->text();
  binding.refresh = parse_duration(text.value_or("")).value_or(std::chrono::seconds::zero());
  if (text && (binding.refresh.count() == 0 || binding.refresh > kLongestRefresh)) {
    refresh->report(R"(expected a time from "1s" to "365d", such as "30m" or "1h".)");
  }
}

void read_places_in_url(Table& table, Binding& binding) {
  if (const auto value = table.take("query")) {
    binding.query = value->text().value_or("");
    if (!is_name(binding.query, "_-."))
      value->report(R"(expected a parameter's name alone, such as "key".)");
  }
  if (const auto value = table.take("path_template")) {
    const std::string_view form = value->text().value_or("/{value}");
    binding.path_prefix = form.substr(0, form.find(kValue));
    if (!form.starts_with('/') || !form.ends_with(kValue) ||
        !is_name(binding.path_prefix, "/_-.:~")) {
      value->report(R"(expected the start of the path, up to {value}, as in "/bot{value}".)");
    }
  }
}

Binding binding_in(const Value& secret, Table& table) {
  const std::string name(secret.name());
  Binding binding{.name = name, .from = name, .env = name, .origin = secret.origin()};
  if (const auto value = table.take("from")) binding.from = source_in(*value);
  const auto env = table.take("env");
  if (env) binding.env = variable_in(*env).value_or("");
  if (!is_name(name, "_-") || (!env && !is_variable(name))) {
    secret.report_name(
        "not a variable's name. Use letters, digits and _, as in [secrets.API_KEY].");
  }
  if (is_reserved_variable(binding.env)) {
    (env ? *env : secret)
        .report_name(
            "this variable cannot hold a placeholder. Choose another with env = \"NAME\".");
  }
  const auto placeholder = table.take("placeholder");
  binding.placeholder =
      placeholder ? placeholder_in(*placeholder) : default_placeholder(name, binding.env);
  if (const auto value = table.take("header")) binding.header = header_in(*value);
  if (const auto value = table.take("value_template")) {
    binding.value_template = template_in(*value);
    if (binding.header.empty()) binding.header = "authorization";
  }
  if (const auto value = table.take("optional"))
    binding.optional = value->boolean().value_or(false);
  read_command(table, binding);
  read_places_in_url(table, binding);
  return binding;
}

void report_clashes(const Value& secret, const Binding& binding,
                    const std::vector<Binding>& earlier) {
  for (const Binding& other : earlier) {
    const auto report = [&](std::string_view what, std::string_view key) {
      secret.report_name(fmt::format("{} secrets.{} (line {}). Give each secret its own `{}`.",
                                     what, other.name, other.origin.line, key));
    };
    if (!binding.env.empty() && binding.env == other.env) report("the same variable as", "env");
    if (!binding.from.empty() && binding.from == other.from) report("the same source as", "from");
    if (!binding.placeholder.empty() && !other.placeholder.empty() &&
        (binding.placeholder.find(other.placeholder) != kNone ||
         other.placeholder.find(binding.placeholder) != kNone)) {
      report("its placeholder cannot be told from that of", "placeholder");
    }
  }
}

}  // namespace

std::string header_in(const Value& value) {
  const auto text = value.text();
  if (!text) return {};
  std::string header = policy::lowered(*text);
  if (!policy::is_token(header)) {
    value.report(
        "expected a header's name alone, such as \"X-Api-Key\". Its form goes in value_template.");
  } else if (std::ranges::count(kReservedHeaders, header) > 0) {
    value.report(
        "this header cannot carry a secret. Name the one that the API reads its key from.");
  }
  return header;
}

std::string template_in(const Value& value) {
  const auto text = value.text();
  if (!text) return {};
  std::string form(*text);
  constexpr std::string_view kOlderSpelling = "{secret}";
  for (std::size_t at = 0;
       form.size() <= kLongestText && (at = form.find(kOlderSpelling, at)) != kNone;) {
    form.replace(at, kOlderSpelling.size(), kValue);
  }
  if (form.find(kValue) == kNone || form.find(kValue) != form.rfind(kValue)) {
    value.report("expected {value} exactly once, as in \"Bearer {value}\".");
  } else if (!is_ascii_from(' ', form)) {
    value.report(fmt::format(
        "a header holds one line of at most {} ASCII characters. Remove the rest.", kLongestText));
  }
  return form;
}

std::optional<std::string_view> variable_in(const Value& value) {
  const auto text = value.text();
  if (!text || is_variable(*text)) return text;
  value.report("not a variable's name. Use letters, digits and _, as in \"API_KEY\".");
  return std::nullopt;
}

void parse_secrets(const Value& secrets, RuleParser& rules, Profile& profile) {
  const std::optional<Table> all = secrets.table();
  if (!all) return;
  for (const Value& secret : all->rest()) {
    if (!secret.is_table()) {
      const bool hosted = secret.name() == "project" || secret.name() == "environment";
      secret.report_name(hosted
                             ? kNeedsHostedService
                             : "a secret is a [secrets.NAME] table that says where it may go. Its "
                               "value goes in the profile's `file` or in your environment.");
      continue;
    }
    if (profile.secrets.size() == kMaxSecrets) {
      secret.report_name(fmt::format("a profile holds at most {} secrets. Split it.", kMaxSecrets));
      return;
    }
    std::optional<Table> table = secret.table();
    if (!table) continue;
    Binding binding = binding_in(secret, *table);
    report_clashes(secret, binding, profile.secrets);
    profile.rules.secrets.push_back({binding.name, rules.secret(secret, *table)});
    profile.secrets.push_back(std::move(binding));
    table->refuse(
        {"value"},
        "a profile never holds a value. Put it in the profile's `file` or in your environment.");
    table->refuse_the_rest();
  }
}

}  // namespace stashbase::profiles
