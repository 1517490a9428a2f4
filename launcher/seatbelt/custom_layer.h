#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "launcher/seatbelt/paths.h"

namespace stashbase::seatbelt {

struct CustomLayer {
  std::filesystem::path file;
  std::string text;
};

struct LayerContext {
  std::string_view profile;  // the rules that the layer is to follow
  std::filesystem::path home;
  std::filesystem::path project;
  Resolver resolve;
};

// The layer's rules, written anew. A profile is a program, so anything but a deny with plain
// filters throws std::runtime_error with the file, the line and the fix.
std::string restrictions_of(const CustomLayer& layer, const LayerContext& context);

}  // namespace stashbase::seatbelt
