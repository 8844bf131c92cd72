#pragma once

#include "model/game/artifact.h"
#include "model/game/item_kind.h"
#include "model/game/role.h"
#include "model/game/rulebook.h"
#include "model/game/species.h"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace farlook {

// In dungeon.h, which few need.
struct DungeonBranch;
struct SpecialLevel;
struct LevelLayout;
struct LevelFeature;

struct GameInfo {
    std::string id;   ///< "3.6.7"
    std::string name; ///< "NetHack 3.6.7"
    std::vector<std::string> aliases;
    bool official = false;
    std::string ancestor;
    std::string repository; ///< "owner/name" on GitHub, or empty.
    std::string commit;

    /// A line of this game's source, with its address on the web.
    Source source(std::string file, int line, std::string function = {}) const;
};

/// Where a game's facts are kept. Each part is asked for once, when first needed, on any thread.
class FactStore {
public:
    virtual ~FactStore() = default;
    virtual std::vector<ItemKind> items(const GameInfo& game) const = 0;
    virtual std::vector<Species> monsters(const GameInfo& game) const = 0;
    virtual std::vector<Artifact> artifacts(const GameInfo& game) const = 0;
    virtual std::vector<Role> roles(const GameInfo& game) const = 0;
    virtual std::vector<Race> races(const GameInfo& game) const = 0;
    virtual std::vector<DungeonBranch> branches(const GameInfo& game) const = 0;
    virtual std::vector<SpecialLevel> levels(const GameInfo& game) const = 0;
    virtual std::vector<LevelLayout> layouts(const GameInfo& game) const = 0;
    virtual std::vector<LevelFeature> features(const GameInfo& game, std::string_view layout) const = 0;
    virtual Rulebook rulebook(const GameInfo& game) const = 0;
    virtual std::optional<Source> citation(const GameInfo& game, std::string_view key) const = 0;
};

/// One game's facts and rule settings. Safe to share between threads.
class Game {
public:
    /// The store must outlive the game.
    Game(GameInfo info, const FactStore& store);
    ~Game();
    Game(const Game&) = delete;
    Game& operator=(const Game&) = delete;

    const GameInfo& info() const;
    const std::string& id() const { return info().id; }
    const std::string& name() const { return info().name; }

    /// In the order of the game's own tables.
    const std::vector<ItemKind>& items() const;
    const std::vector<Species>& monsters() const;
    const std::vector<Artifact>& artifacts() const;
    const std::vector<Role>& roles() const;
    const std::vector<Race>& races() const;

    /// By full name in any letter case, or null. A were-creature has two entries; this finds the first, the animal.
    const ItemKind* find_item(std::string_view name) const;
    const Species* find_monster(std::string_view name) const;
    const Artifact* find_artifact(std::string_view name) const;

    /// As above, but throwing BadInput with the nearest name.
    const ItemKind& item(std::string_view name) const;
    const Species& monster(std::string_view name) const;
    const Artifact& artifact(std::string_view name) const;
    const Role& role(std::string_view name) const;
    const Race& race(std::string_view name) const;

    /// All empty for a game whose dungeon has not been imported.
    const std::vector<DungeonBranch>& branches() const;
    const std::vector<SpecialLevel>& levels() const;
    const std::vector<LevelLayout>& layouts() const;
    /// Read anew at each call.
    std::vector<LevelFeature> features(const LevelLayout& layout) const;

    const Rulebook& rulebook() const;
    Support support(std::string_view scenario) const;
    /// A setting that the game lacks throws Unsupported: there is no default.
    bool operator[](Setting<bool> setting) const;
    int operator[](Setting<int> setting) const;
    const std::string& operator[](Setting<std::string> setting) const;
    const Words& operator[](Setting<Words> setting) const;
    bool lists(Setting<Words> setting, std::string_view entry) const;
    /// Null if the game does not cite that key.
    const Source* find_citation(std::string_view key) const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace farlook
