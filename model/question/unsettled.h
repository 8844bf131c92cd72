#pragma once

#include "model/text/errors.h"

namespace farlook {

/// The answer hangs on a fact that the game hides from her. It is a refusal unless the caller answers for each
/// possibility, as `answer_cases` does.
class Unsettled : public BadInput {
public:
    struct Possibility {
        std::string value; ///< Of the key. It stands for all that `text` covers.
        Phrase text;
    };

    Unsettled(const std::string& key, const Phrase& reason, std::vector<Possibility> possibilities)
        : BadInput(key, reason, key), possibilities_(std::move(possibilities)) {}

    const std::vector<Possibility>& possibilities() const { return possibilities_; }

private:
    std::vector<Possibility> possibilities_;
};

} // namespace farlook
