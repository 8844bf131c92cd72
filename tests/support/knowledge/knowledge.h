#pragma once

#include "model/game/knowledge.h"

namespace farlook::test {

/// The knowledge base that the build made.
const Knowledge& knowledge();
std::string database_path();

} // namespace farlook::test
