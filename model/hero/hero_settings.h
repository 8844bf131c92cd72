#pragma once

#include "model/question/scenario.h"
#include "model/reading/hero/hero.h"

namespace farlook {

struct HeroSettings {
    Settings settings;
    /// The scenario's keys that describe a hero, but that this one leaves open. Their defaults apply.
    std::vector<std::string> unknown;
    /// What the reader must be told: those keys, and whatever else could not be carried over.
    std::vector<Phrase> notes;
};

/// `given`, and from the hero each further key that the scenario has. An item may be given as its slot letter.
/// Items that are unidentified or of unknown curse status stay so, for answer_cases.
HeroSettings hero_settings(const Hero& hero, const Scenario& scenario, const Game& game, const Settings& given = {});

/// The hero's item as a question takes it.
std::string hero_item_text(const Hero& hero, const ItemLine& line);

} // namespace farlook
