#include "launcher/doctor/tools.h"

#include <algorithm>

#include "launcher/embedded.h"
#include "profiles/document.h"

namespace stashbase::doctor {
namespace {

Tool tool_in(profiles::Table table) {
  const auto texts = [&](std::string_view key) {
    std::vector<std::string> found;
    const auto value = table.take(key);
    for (const auto& element : value ? value->one_or_more() : std::vector<profiles::Value>())
      found.emplace_back(element.text().value_or(""));
    return found;
  };
  const auto text = [&](std::string_view key, const char* otherwise) {
    const auto found = texts(key);
    return found.empty() ? otherwise : found.front();
  };
  Tool tool{.programs = texts("programs"),
            .hosts = texts("hosts"),
            .variable = text("variable", "DOCTOR_API_KEY"),
            .environment = texts("environment"),
            .arguments = texts("arguments")};
  table.refuse_the_rest();
  return tool;
}

}  // namespace

std::vector<Tool> known_tools() {
  const auto file = std::ranges::find(launcher::embedded_files(), "doctor/tools.toml",
                                      &launcher::EmbeddedFile::name);
  profiles::Document document(std::string(file->name), file->text);
  std::vector<Tool> tools;
  for (const profiles::Value& section : document.root().rest()) {
    for (const profiles::Value& entry : section.tables()) {
      if (const auto table = entry.table()) tools.push_back(tool_in(*table));
    }
  }
  document.finish();
  return tools;
}

}  // namespace stashbase::doctor
