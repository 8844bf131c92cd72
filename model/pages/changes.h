#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// One difference between two games.
struct Change {
    enum class How { Added, Removed, Renamed, Changed };

    How how = How::Changed;
    doc::Cell name;
    doc::Cell key; ///< The column, event or setting that changed.
    doc::Cell from;
    doc::Cell to;
    std::vector<Source> sources;
};

using Changes = std::vector<Change>;

Changes item_changes(const Knowledge& knowledge, const Game& from, const Game& to);
Changes monster_changes(const Knowledge& knowledge, const Game& from, const Game& to);
Changes artifact_changes(const Knowledge& knowledge, const Game& from, const Game& to);

/// For sample questions of each scenario that both games support.
Changes odds_changes(const Game& from, const Game& to, const std::atomic<bool>* cancelled);

} // namespace farlook::pages
