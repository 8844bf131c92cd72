#pragma once

#include "model/document/document.h"
#include "model/game/role.h"

#include <string_view>

namespace farlook::pages {

/// One fact of a role, worded to stand in an article's sentence. Empty if the role lacks it; an unknown key throws.
doc::Inlines role_fact(const Role& role, std::string_view key);

} // namespace farlook::pages
