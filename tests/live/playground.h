#pragma once

#include <string>

namespace farlook::test {

/// Ends the program, saying why, if the game cannot be played here: as skipped, or as failed when CI is "true".
void require_live_game();

/// A scratch copy of Debian's NetHack, so that no player's saves, bones or scores are touched. Its Oracle level is
/// replaced by a sealed corridor, in which nothing happens that a test did not set up.
class Playground {
public:
    /// The hero stands at (1,1), and `corridor` is the terrain to the east. `contents` is in the level compiler's
    /// language.
    explicit Playground(const std::string& corridor = ".", const std::string& contents = "");
    ~Playground();
    Playground(const Playground&) = delete;
    Playground& operator=(const Playground&) = delete;

    const std::string& folder() const { return folder_; }

private:
    void furnish(const std::string& level) const;

    std::string folder_;
};

} // namespace farlook::test
