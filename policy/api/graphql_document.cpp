#include "policy/api/graphql_document.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "policy/api/graphql_lexer.h"

namespace stashbase::policy {
namespace {

using Token = GraphqlLexer::Token;

constexpr std::array<std::string_view, 3> kTypes = {"query", "mutation", "subscription"};

// An operation or a fragment, with what it selects at its top, through inline fragments too.
struct Definition {
  std::string_view type;
  std::string_view name;
  std::vector<std::string_view> fields;
  std::vector<std::string_view> spreads;
  std::string_view visited_for;  // the type of operation
};

// The grammar of executable documents. After a fault every token is invalid, which ends each loop.
class Parser {
 public:
  explicit Parser(std::string_view text) : lexer_(text) {}

  // Returns the problem, or nothing.
  std::string document(std::vector<Definition>& operations, std::vector<Definition>& fragments) {
    do {
      Definition one = definition();
      (one.type == "fragment" ? fragments : operations).push_back(std::move(one));
    } while (lexer_.token() != Token::kEnd && good());
    if (too_deep_) return fmt::format("its GraphQL is nested more than {} deep", kMaxGraphqlDepth);
    if (good()) return {};
    return fmt::format("its GraphQL is malformed or open to two readings near byte {} of the query",
                       lexer_.offset() + 1);
  }

 private:
  bool good() const { return lexer_.token() != Token::kInvalid; }
  bool at_name(std::string_view word) const {
    return lexer_.token() == Token::kName && lexer_.text() == word;
  }
  bool accept(char punctuator) {
    if (!lexer_.is(punctuator)) return false;
    lexer_.advance();
    return true;
  }
  void expect(char punctuator) {
    if (!accept(punctuator)) lexer_.stop();
  }
  bool more_before(char closer) { return good() && !accept(closer); }
  bool within_limit(std::size_t depth) {
    too_deep_ = too_deep_ || depth > kMaxGraphqlDepth;
    if (too_deep_) lexer_.stop();
    return !too_deep_;
  }

  std::string_view name() {
    const std::string_view text = lexer_.text();
    if (lexer_.token() != Token::kName) lexer_.stop();
    lexer_.advance();
    return text;
  }

  Definition definition() {
    Definition one{.type = kTypes.front()};
    if (at_name("fragment")) {
      one.type = name();
      if (at_name("on")) lexer_.stop();
      one.name = name();
      if (!at_name("on")) lexer_.stop();
      name();
      name();
    } else if (!lexer_.is('{')) {
      if (std::ranges::count(kTypes, lexer_.text()) == 0) lexer_.stop();
      one.type = name();
      if (lexer_.token() == Token::kName) one.name = name();
      variables();
    }
    directives(1);
    selections(&one, 1);
    return one;
  }

  void variables() {
    if (!accept('(')) return;
    do {
      expect('$');
      name();
      expect(':');
      type(1);
      if (accept('=')) value(1);
      directives(1);
    } while (more_before(')'));
  }

  void type(std::size_t depth) {
    if (!within_limit(depth)) return;
    if (accept('[')) {
      type(depth + 1);
      expect(']');
    } else {
      name();
    }
    accept('!');
  }

  void value(std::size_t depth) {
    if (!within_limit(depth)) return;
    if (lexer_.token() == Token::kLiteral) {
      lexer_.advance();
    } else if (accept('[')) {
      while (more_before(']')) value(depth + 1);
    } else if (accept('{')) {
      while (more_before('}')) named_value(depth + 1);
    } else {
      accept('$');
      name();
    }
  }

  void named_value(std::size_t depth) {
    name();
    expect(':');
    value(depth);
  }

  void arguments(std::size_t depth) {
    if (!accept('(')) return;
    do {
      named_value(depth);
    } while (more_before(')'));
  }

  void directives(std::size_t depth) {
    while (accept('@')) {
      name();
      arguments(depth);
    }
  }

  // `top` is null below a field.
  void selections(Definition* top, std::size_t depth) {
    if (!within_limit(depth)) return;
    expect('{');
    do {
      if (accept('.')) {
        fragment(top, depth);
      } else {
        field(top, depth);
      }
    } while (more_before('}'));
  }

  void field(Definition* top, std::size_t depth) {
    std::string_view selected = name();
    if (accept(':')) selected = name();
    if (top != nullptr) top->fields.push_back(selected);
    arguments(depth);
    directives(depth);
    if (lexer_.is('{')) selections(nullptr, depth + 1);
  }

  void fragment(Definition* top, std::size_t depth) {
    if (at_name("on")) {
      name();
      name();
    } else if (lexer_.token() == Token::kName) {
      const std::string_view spread = name();
      if (top != nullptr) top->spreads.push_back(spread);
      return directives(depth);
    }
    directives(depth);
    selections(top, depth + 1);
  }

  GraphqlLexer lexer_;
  bool too_deep_ = false;
};

// Adds the root fields of every operation of one type. Each fragment is visited once, however often
// and in whatever circles it is spread. False if one is not defined.
bool add_fields(std::string_view type, const std::vector<Definition>& operations,
                std::vector<Definition>& fragments, Reading& reading) {
  std::vector<const Definition*> pending;
  for (const Definition& operation : operations) {
    if (operation.type == type) pending.push_back(&operation);
  }
  std::vector<std::string_view> fields;
  while (!pending.empty()) {
    const Definition& one = *pending.back();
    pending.pop_back();
    fields.insert(fields.end(), one.fields.begin(), one.fields.end());
    for (const std::string_view spread : one.spreads) {
      const auto found = std::ranges::lower_bound(fragments, spread, {}, &Definition::name);
      if (found == fragments.end() || found->name != spread) return false;
      if (std::exchange(found->visited_for, type) != type) pending.push_back(&*found);
    }
  }
  std::ranges::sort(fields);
  fields.erase(std::unique(fields.begin(), fields.end()), fields.end());
  const auto effect = type == "mutation" ? Operation::Effect::kWrite : Operation::Effect::kRead;
  for (const std::string_view field : fields) {
    reading.operations.push_back({fmt::format("graphql:{}.{}", type, field), {}, effect});
  }
  return true;
}

}  // namespace

Reading read_graphql_document(std::string_view text, std::string_view chosen) {
  std::vector<Definition> operations;
  std::vector<Definition> fragments;
  if (std::string problem = Parser(text).document(operations, fragments); !problem.empty()) {
    return Reading::unreadable(std::move(problem));
  }
  std::ranges::sort(fragments, {}, &Definition::name);
  if (std::ranges::adjacent_find(fragments, {}, &Definition::name) != fragments.end()) {
    return Reading::unreadable("its GraphQL defines a fragment twice");
  }
  if (!chosen.empty() && std::ranges::count(operations, chosen, &Definition::name) == 1) {
    std::erase_if(operations, [&](const Definition& one) { return one.name != chosen; });
  }
  Reading reading;
  for (const std::string_view type : kTypes) {
    if (!add_fields(type, operations, fragments, reading)) {
      return Reading::unreadable("its GraphQL spreads a fragment that it does not define");
    }
  }
  if (reading.operations.empty()) reading.problem = "its GraphQL selects no field";
  return reading;
}

}  // namespace stashbase::policy
