#pragma once

#include "model/document/document.h"
#include "model/trouble/patient.h"
#include "model/trouble/prayer_outlook.h"

namespace farlook::trouble {

/// A trouble that kills.
struct Emergency {
    std::string key;
    Phrase name;
    Phrase time_left;
    std::string citation;
    std::vector<Remedy> remedies; ///< The best first.
};

struct Diagnosis {
    const Game* game = nullptr;
    std::vector<Emergency> emergencies; ///< The most pressing first.
    std::vector<Trouble> lesser;
    PrayerOutlook prayer;
    std::vector<Phrase> caveats;
};

/// Those that a player can name, since not every release shows them on the status line: "stoning", "grip".
std::vector<std::pair<std::string, Phrase>> nameable_troubles();

/// Throws BadInput for a trouble that is not nameable, Unsupported or Cancelled.
Diagnosis diagnose(const Game& game, Hero hero, const std::vector<std::string>& also = {},
                   const std::atomic<bool>* cancelled = nullptr);

doc::Document trouble_document(const Diagnosis& diagnosis);
/// All the remedies in one table, for programs.
doc::Document trouble_table(const Diagnosis& diagnosis);

} // namespace farlook::trouble
