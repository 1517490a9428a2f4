#include "profiles/schema.h"

#include <fmt/format.h>

#include <algorithm>

#include "profiles/document.h"
#include "profiles/embedded.h"
#include "profiles/presets.h"

namespace stashbase::profiles {

std::string json_schema() {
  const auto files = embedded_files();
  const auto schema = std::ranges::find(files, "schema.toml", &EmbeddedFile::name);
  return to_json(fmt::format("{}\n[definitions.preset]\nenum = [\"{}\"]\n", schema->text,
                             fmt::join(preset_names(), "\", \"")));
}

}  // namespace stashbase::profiles
