#pragma once

#include "model/game/item_kind.h"

namespace farlook::importer {

/// "scroll of identify", from the bare name, class and flags.
std::string full_item_name(const ItemKind& item);
/// "scroll labeled KERNOD WEL", from the appearance, class, material and flags.
std::string unidentified_item_name(const ItemKind& item);

} // namespace farlook::importer
