#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace farlook {

/// A hero as the user gave it, so that it can be edited again and read afresh for any game.
struct StoredHero {
    std::string name;
    std::string game; ///< A game's id.
    std::string pasted;
    std::map<std::string, std::string> edits; ///< By the keys of the hero's fields.

    bool operator==(const StoredHero&) const = default;
};

/// The user's saved heroes, in a versioned SQLite file of their own. Each call is one transaction. Any of them throws
/// BadInput, and leaves the file as it was, if it is damaged, comes from a newer Farlook or cannot be written.
class HeroStore {
public:
    explicit HeroStore(std::string path) : path_(std::move(path)) {}

    std::vector<std::string> names() const;
    std::optional<StoredHero> load(const std::string& name) const;
    /// Gives false, and changes nothing, unless what is stored under the name is `replaced`. Makes the file and its
    /// folder if need be.
    bool save(const StoredHero& hero, const std::optional<StoredHero>& replaced = {}) const;
    void remove(const std::string& name) const;

private:
    std::string path_;
};

} // namespace farlook
