#pragma once

#include "app/commands/running/command.h"
#include "model/question/answer.h"

namespace farlook::commands {

/// A question as the command line and the hero put it.
struct Asked {
    const Scenario* scenario = nullptr;
    std::vector<const Game*> games;
    Settings given;
    std::vector<Phrase> notes; ///< About the hero.
};

/// Whether a plain answer would leave something unsaid: there are notes, or items that are not fully known.
bool needs_cases(const Asked& asked);

/// The answer in each case, for each game.
Reply answer_in_cases(const Asked& asked, const AskOptions& options, bool as_json);

/// The question with nothing left open, for a sweep or a search. Throws BadInput if what is open changes the answer.
Asked settled(const Asked& asked, const Settings& sample);

/// A sweep of the settled question. The axes are as `--vary` takes them.
doc::Document settled_sweep(const Asked& asked, const std::vector<std::string>& axes,
                            const std::vector<std::string>& results, const std::atomic<bool>* cancelled = nullptr);

} // namespace farlook::commands
