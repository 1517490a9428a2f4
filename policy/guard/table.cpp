#include "policy/guard/table.h"

#include <toml++/toml.h>

#include <algorithm>
#include <mutex>
#include <stdexcept>

#include "policy/embedded.h"
#include "policy/guard/guard.h"

namespace stashbase::policy::guard {
namespace {

constexpr std::string_view kFolder = "guard/tables/";
constexpr std::string_view kExtension = ".toml";

toml::table parse(std::string_view name) {
  const auto files = embedded_files();
  const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
  if (found == files.end()) throw std::logic_error(std::string(name) + " is not embedded");
  return toml::parse(found->text, name);
}

// Takes each key out as it is read, so that a misspelt one cannot drop a restriction unnoticed.
class Fields {
 public:
  explicit Fields(toml::table& table) : table_(table) {}

  bool flag(std::string_view key) { return take(key, false); }
  std::string text(std::string_view key) { return take(key, std::string()); }
  Words words(std::string_view key) { return split_words(text(key)); }
  Options options() { return {.values = words("values"), .flags = words("flags")}; }

  Words list(std::string_view key) {
    Words texts;
    if (const toml::array* array = table_[key].as_array()) {
      for (const toml::node& node : *array) texts.push_back(node.value_or(std::string()));
      table_.erase(key);
    }
    return texts;
  }

  // `usual = "other spellings"`, turned round.
  TextMap<std::string> spellings(std::string_view key) {
    TextMap<std::string> usual;
    if (toml::table* table = table_[key].as_table()) {
      for (auto&& [name, others] : *table) {
        for (std::string& other : split_words(others.value_or(std::string())))
          usual.emplace(std::move(other), name.str());
      }
      table_.erase(key);
    }
    return usual;
  }

  template <typename Read>
  void each(std::string_view key, Read read) {
    toml::array* array = table_[key].as_array();
    if (array == nullptr) return;
    for (toml::node& node : *array) {
      Fields fields(node.ref<toml::table>());
      read(fields);
      fields.finish();
    }
    table_.erase(key);
  }

  void finish() const {
    if (table_.empty()) return;
    throw std::logic_error("a guard table has the unknown key " +
                           std::string(table_.begin()->first.str()));
  }

 private:
  template <typename Value>
  Value take(std::string_view key, Value absent) {
    auto value = table_[key].value_exact<Value>();
    if (!value) return absent;
    table_.erase(key);
    return *std::move(value);
  }

  toml::table& table_;
};

Table load_table(std::string_view tool) {
  toml::table document = parse(std::string(kFolder).append(tool).append(kExtension));
  Fields file(document);
  Table table{.name = std::string(tool),
              .options = file.options(),
              .help = file.words("help"),
              .skipped = file.words("skipped"),
              .single_dash = file.flag("single_dash"),
              .abbreviates = file.flag("abbreviates"),
              .dashless_values = file.flag("dashless_values"),
              .loose_flags = file.flag("loose_flags"),
              .plugins = file.flag("plugins"),
              .fallback = file.text("fallback"),
              .bare = file.text("bare"),
              .aliases = file.spellings("aliases"),
              .subcommand_aliases = file.spellings("subcommand_aliases"),
              .groups = file.list("groups"),
              .services = file.list("services"),
              .nouns = file.words("nouns"),
              .read = file.list("read"),
              .mutating = file.list("mutating"),
              .credentials = file.list("credentials")};
  file.each("syntax", [&](Fields& fields) {
    table.syntax.push_back({.commands = fields.list("commands"),
                            .options = fields.options(),
                            .child = fields.flag("child"),
                            .named = fields.flag("named")});
  });
  file.each("conditions", [&](Fields& fields) {
    table.conditions.push_back({.commands = fields.list("commands"),
                                .with = fields.words("with"),
                                .value = fields.text("value"),
                                .other_than = fields.text("other_than"),
                                .unless = fields.text("unless"),
                                .unless_operand = fields.text("unless_operand"),
                                .operand = fields.text("operand"),
                                .later_operand = fields.text("later_operand"),
                                .reason = fields.text("reason")});
  });
  file.finish();
  return table;
}

Programs load_programs() {
  toml::table document = parse("guard/programs.toml");
  Fields file(document);
  Programs all{.tools = file.spellings("tools"), .modules = file.spellings("modules")};
  file.each("interpreters", [&](Fields& fields) {
    const Interpreter interpreter{.values = fields.words("values"),
                                  .inline_code = fields.words("inline_code"),
                                  .module = fields.text("module"),
                                  .runs = fields.words("runs")};
    for (const std::string& name : fields.words("names")) all.interpreters[name] = interpreter;
  });
  file.finish();
  return all;
}

std::vector<Sending> load_sendings(std::string_view tool) {
  const std::string name = std::string("guard/wire/").append(tool).append(kExtension);
  std::vector<Sending> sendings;
  if (std::ranges::count(embedded_files(), name, &EmbeddedFile::name) == 0) return sendings;
  for (auto&& [command, operations] : parse(name)) {
    for (const toml::node& node : operations.ref<toml::array>()) {
      std::string_view text = node.ref<std::string>();
      const bool incidental = text.starts_with('+');
      const std::string operation(take_until(text, ' ').substr(incidental ? 1 : 0));
      sendings.push_back({split_words(command.str()), operation, std::string(text), incidental});
    }
  }
  return sendings;
}

template <auto load>
const auto& loaded_once(std::string_view tool) {
  static std::mutex mutex;
  static TextMap<decltype(load(tool))> loaded;
  const std::scoped_lock lock(mutex);
  const auto found = loaded.find(tool);
  return (found != loaded.end() ? found : loaded.emplace(tool, load(tool)).first)->second;
}

}  // namespace

const Programs& programs() {
  static const Programs all = load_programs();
  return all;
}

Words tool_names() {
  Words names;
  for (const EmbeddedFile& file : embedded_files()) {
    if (!file.name.starts_with(kFolder)) continue;
    const std::string_view name = file.name.substr(kFolder.size());
    names.emplace_back(name.substr(0, name.size() - kExtension.size()));
  }
  return names;
}

const Table& table_of(std::string_view tool) { return loaded_once<load_table>(tool); }

const std::vector<Sending>& sendings_of(std::string_view tool) {
  return loaded_once<load_sendings>(tool);
}

}  // namespace stashbase::policy::guard
