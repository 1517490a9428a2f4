#pragma once

#include "profiles/layers.h"

namespace stashbase::profiles {

// Fills in a layer from its name, file and text. Throws InvalidProfile with every problem.
void parse_layer(Layer& layer, const Folders& folders);

}  // namespace stashbase::profiles
