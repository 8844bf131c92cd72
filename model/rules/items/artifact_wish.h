#pragma once

#include "model/question/scenario.h"

namespace farlook::rules {

/// The part of a wish that decides whether an artifact comes.
class ArtifactWish {
public:
    enum class Result : unsigned char { Granted, Wasted, PlainItem };

    ArtifactWish(const Given& given, const Artifact& artifact);
    Result operator()(Dice& dice) const;

    /// The keys that it reads.
    static Parameter count_parameter();
    static Parameter role_parameter();

private:
    bool exists_ = false;
    bool own_quest_artifact_ = false;
    int others_ = 0;
};

} // namespace farlook::rules
