#pragma once

#include "model/game/item_kind.h"

#include <map>

namespace farlook {

/// Writing that scroll takes from half of this many charges to one less than all of them.
inline int scroll_ink(const ItemKind& scroll) {
    static const std::map<std::string_view, int> ink{
        {"light", 8},          {"gold detection", 8},   {"food detection", 8},
        {"magic mapping", 8},  {"amnesia", 8},          {"fire", 8},
        {"earth", 8},          {"destroy armor", 10},   {"create monster", 10},
        {"punishment", 10},    {"confuse monster", 12}, {"identify", 14},
        {"enchant armor", 16}, {"remove curse", 16},    {"enchant weapon", 16},
        {"charging", 16},      {"scare monster", 20},   {"stinking cloud", 20},
        {"taming", 20},        {"teleportation", 20},   {"genocide", 30}};
    return ink.at(scroll.bare_name);
}

} // namespace farlook
