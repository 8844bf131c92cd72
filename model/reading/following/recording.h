#pragma once

#include "model/reading/following/follower.h"
#include "model/reading/terminal/ttyrec.h"

namespace farlook {

/// A ttyrec that is read piece by piece, in flat memory.
class Recording {
public:
    explicit Recording(Follower& follower) : follower_(follower) {}

    void read(std::string_view bytes) {
        records_.read(bytes, [&](std::string_view output, bool ends_record) { follower_.write(output, ends_record); });
    }

    const TtyrecReader& records() const { return records_; }

    /// As she stands at the end. A cut or damage is among her unread lines.
    Hero last_hero() const {
        Hero hero = follower_.hero();
        if (const Phrase fault = records_.fault(); !fault.empty()) {
            hero.unread.push_back({0, "ttyrec", fault});
        }
        return hero;
    }

private:
    Follower& follower_;
    TtyrecReader records_;
};

} // namespace farlook
