#pragma once

#include "model/game/knowledge.h"

namespace farlook::pages {

/// What the written tables `dragon-armor-properties`, `item-properties`, `weapon-damage` and `varying-facts` add to a
/// game's imported facts: things that its code does, and its tables do not show.
class Amendments {
public:
    Amendments(const Knowledge& knowledge, const Game& game);

    void apply(const std::string& name, std::vector<doc::Fact>& facts) const;
    /// The written value that replaces an imported one, or null.
    const doc::Cell* replacement(const std::string& name, std::string_view key) const;
    /// Says what varies from play to play; empty if nothing does.
    doc::Inlines variation_note(const std::string& name) const;
    bool touch(const std::string& name) const { return variations_.contains(name) || replacements_.contains(name); }
    bool knows_extra_damage() const { return knows_extra_damage_; }

private:
    struct Variation {
        std::vector<std::string> keys;
        std::string note;
        std::vector<Source> sources;
    };

    bool read_replacements(const std::optional<WrittenTable>& table);

    std::map<std::string, std::map<std::string, doc::Cell, std::less<>>> replacements_;
    std::map<std::string, Variation> variations_;
    bool knows_extra_damage_ = false;
};

/// A written cell's value without its markup.
doc::Value plain_value(const doc::Value& written);

} // namespace farlook::pages
