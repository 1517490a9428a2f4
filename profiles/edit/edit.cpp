#include "profiles/edit/edit.h"

#include <fmt/format.h>

#include <algorithm>
#include <initializer_list>
#include <optional>

#include "policy/text.h"
#include "profiles/edit/draft.h"

namespace stashbase::profiles::edit {
namespace {

namespace json = boost::json;

constexpr std::size_t kMaxPathSteps = 32;

// A null stands for an absent key.
json::value without_nulls(json::value value) {
  if (auto* list = value.if_array()) {
    for (json::value& element : *list) element = without_nulls(std::move(element));
  } else if (auto* table = value.if_object()) {
    json::object kept;
    for (auto& entry : *table) {
      if (!entry.value().is_null()) kept[entry.key()] = without_nulls(std::move(entry.value()));
    }
    return kept;
  }
  return value;
}

// One edit, read strictly: a misspelt "before" would put a rule in the wrong place.
class Fields {
 public:
  explicit Fields(const json::value& edit) : fields_(edit.if_object()) {
    if (fields_ == nullptr) throw Refused(R"(an edit is an object with "op" and "path".)");
  }

  void allow(std::initializer_list<std::string_view> names) const {
    for (const auto& entry : *fields_) {
      const std::string_view key = entry.key();
      if (key == "op" || key == "path" || std::ranges::count(names, key) > 0) continue;
      throw Refused(fmt::format(R"(this edit takes no "{}". Leave it out.)",
                                policy::printable(key.substr(0, 64))));
    }
  }

  bool has(std::string_view name) const {
    return fields_->contains(name) && !fields_->at(name).is_null();
  }

  const json::value& value(std::string_view name) const {
    if (!fields_->contains(name)) throw Refused(fmt::format(R"(this edit needs "{}".)", name));
    return fields_->at(name);
  }

  std::string text(std::string_view name) const {
    if (const auto* text = value(name).if_string()) return std::string(*text);
    throw Refused(fmt::format(R"(an edit's "{}" is a string.)", name));
  }

  Path path(std::string_view name) const {
    const json::array* steps = value(name).if_array();
    Path path;
    for (const json::value& step : steps == nullptr ? json::array() : *steps) {
      json::error_code error;
      const auto index = step.to_number<std::size_t>(error);
      if (step.is_string()) path.emplace_back(std::string(step.get_string()));
      if (!error) path.emplace_back(index);
    }
    if (!path.empty() && path.size() == steps->size() && path.size() <= kMaxPathSteps) return path;
    throw Refused(fmt::format(
        R"(an edit's "{}" is a list of 1 to {} keys and indices, such as ["egress_hosts", 0].)",
        name, kMaxPathSteps));
  }

  std::optional<Path> optional_path(std::string_view name) const {
    return has(name) ? std::optional(path(name)) : std::nullopt;
  }

 private:
  const json::object* fields_;
};

void apply_edit(Draft& draft, const Fields& edit) {
  const std::string op = edit.text("op");
  const Path path = edit.path("path");
  if (op == "set") {
    edit.allow({"value"});
    draft.set(path, without_nulls(edit.value("value")));
  } else if (op == "remove") {
    edit.allow({});
    draft.remove(path);
  } else if (op == "insert") {
    edit.allow({"value", "before", "comment"});
    draft.insert({path, edit.optional_path("before")}, without_nulls(edit.value("value")),
                 edit.has("comment") ? edit.text("comment") : "");
  } else if (op == "move" && is_network_list(path / "rules")) {
    edit.allow({"before"});
    draft.move_group(path, edit.optional_path("before"));
  } else if (op == "move") {
    edit.allow({"before", "to"});
    draft.move(path, {edit.optional_path("to").value_or(parent_of(path)),
                      edit.optional_path("before"), true});
  } else if (op == "rename") {
    edit.allow({"name"});
    draft.rename(path, edit.text("name"));
  } else if (op == "comment") {
    edit.allow({"comment"});
    draft.comment(path, edit.text("comment"));
  } else {
    throw Refused(R"(an edit's "op" is set, remove, insert, move, rename or comment.)");
  }
}

}  // namespace

std::string apply_edits(std::string_view text, const json::array& edits) {
  if (edits.size() > kMaxEdits) {
    throw Refused(fmt::format("more than {} edits at once. Make them in parts.", kMaxEdits));
  }
  Draft draft(text);
  for (const json::value& edit : edits) apply_edit(draft, Fields(edit));
  return draft.text();
}

}  // namespace stashbase::profiles::edit
