#include "model/reading/notebook/appearances.h"

#include <algorithm>
#include <set>

namespace farlook {
namespace {

using Kinds = std::vector<const ItemKind*>;

void apply_notes(const Hero& hero, const std::string& appearance, Kinds& kinds) {
    for (const Note& note : hero.notebook) {
        if (note.appearance == appearance && !note.kinds.empty()) {
            std::erase_if(kinds, [&](const ItemKind* kind) {
                const bool named = std::find(note.kinds.begin(), note.kinds.end(), kind) != note.kinds.end();
                return named != (note.kind == Note::Kind::Is);
            });
        }
    }
}

/// What each other appearance of the group may be, for those that a note confines.
std::vector<Kinds> rivals_of(const Hero& hero, const std::string& appearance, const std::string& group) {
    std::set<std::string> seen{appearance};
    for (const Discovery& discovery : hero.discoveries) {
        seen.insert(discovery.appearance);
    }
    std::vector<Kinds> rivals;
    for (const Note& note : hero.notebook) {
        if (note.kind != Note::Kind::Is || note.kinds.front()->shuffle_group != group ||
            !seen.insert(note.appearance).second) {
            continue;
        }
        Kinds kinds = note.kinds;
        apply_notes(hero, note.appearance, kinds);
        // A discovery that does not name its appearance may be this very one.
        for (const Discovery& discovery : hero.discoveries) {
            std::erase(kinds, discovery.appearance.empty() ? nullptr : discovery.kind);
        }
        if (!kinds.empty()) {
            rivals.push_back(std::move(kinds));
        }
    }
    return rivals;
}

/// Gives each rival a kind of its own, by augmenting paths.
class Matching {
public:
    explicit Matching(const std::vector<Kinds>& rivals) : rivals_(rivals) {}

    bool is_possible_without(const ItemKind* kept_back) {
        owners_.clear();
        for (std::size_t rival = 0; rival < rivals_.size(); ++rival) {
            tried_ = {kept_back};
            if (!place(rival)) {
                return false;
            }
        }
        return true;
    }

private:
    bool place(std::size_t rival) {
        for (const ItemKind* kind : rivals_[rival]) {
            if (tried_.insert(kind).second && (!owners_.contains(kind) || place(owners_.at(kind)))) {
                owners_[kind] = rival;
                return true;
            }
        }
        return false;
    }

    const std::vector<Kinds>& rivals_;
    std::map<const ItemKind*, std::size_t> owners_;
    std::set<const ItemKind*> tried_;
};

} // namespace

bool has_own_look(const ItemLine& line) {
    return line.appearance.find(' ') != std::string::npos && line.called.empty() &&
           std::all_of(line.candidates.begin(), line.candidates.end(),
                       [](const ItemKind* kind) { return kind->is_shuffled(); });
}

std::string look_of(const Hero& hero, const ItemLine& line) {
    if (line.called.empty()) {
        return has_own_look(line) ? line.appearance : "";
    }
    std::map<std::string, std::string> names;
    for (const Note& note : hero.notebook) {
        if (note.kind == Note::Kind::Called && note.appearance.find(line.appearance) != std::string::npos) {
            names[note.appearance] = note.words;
        }
    }
    std::erase_if(names, [&](const auto& entry) { return entry.second != line.called; });
    return names.size() == 1 ? names.begin()->first : "";
}

bool narrow_by_notes(const Hero& hero, ItemLine& line) {
    const std::string look = hero.notebook.empty() || line.appearance.empty() ? "" : look_of(hero, line);
    if (look.empty()) {
        return true;
    }
    Kinds left = line.candidates;
    apply_notes(hero, look, left);
    if (left.empty()) {
        return false;
    }
    const std::vector<Kinds> rivals = rivals_of(hero, look, left.front()->shuffle_group);
    // Where the other notes contradict each other, they rule nothing out.
    if (Matching matching(rivals); matching.is_possible_without(nullptr)) {
        std::erase_if(left, [&](const ItemKind* kind) { return !matching.is_possible_without(kind); });
    }
    if (left.empty()) {
        return false;
    }
    line.candidates = std::move(left);
    return true;
}

} // namespace farlook
