#include <algorithm>

#include "launcher/cli/command.h"

int main(int argc, char** argv) {
  return stashbase::cli::dispatch({argv + std::min(argc, 1), argv + argc});
}
