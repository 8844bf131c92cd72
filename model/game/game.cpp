#include "model/game/game.h"

#include "model/game/dungeon.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <mutex>
#include <unordered_map>

namespace farlook {
// Named, since the type of a member of Game::Parts may not be local to one file.
namespace game_parts {

template <class Value>
class LoadedOnce {
public:
    template <class Load>
    const Value& get(const Load& load) {
        const std::scoped_lock lock(guard_);
        if (!value_) {
            value_.emplace(load());
        }
        return *value_;
    }

private:
    std::mutex guard_;
    std::optional<Value> value_;
};

template <class Fact>
std::vector<std::string> other_names(const Fact& fact) {
    if constexpr (std::is_same_v<Fact, Species>) {
        return fact.aliases;
    } else if constexpr (std::is_same_v<Fact, Role>) {
        return {fact.female_name, fact.code};
    } else if constexpr (std::is_same_v<Fact, Race>) {
        return {fact.adjective, fact.code};
    } else if constexpr (std::is_same_v<Fact, Artifact>) {
        return {fact.name.starts_with("The ") ? fact.name.substr(4) : "The " + fact.name};
    } else {
        return {};
    }
}

template <class Fact>
class NamedFacts {
public:
    explicit NamedFacts(std::vector<Fact> facts) : all(std::move(facts)) {
        for (std::size_t index = 0; index < all.size(); ++index) {
            by_name_.emplace(lower_case(all[index].name), index);
        }
        for (std::size_t index = 0; index < all.size(); ++index) {
            for (const std::string& name : other_names(all[index])) {
                by_name_.emplace(lower_case(name), index);
            }
        }
        by_name_.erase("");
    }

    const Fact* find(std::string_view name) const {
        const auto found = by_name_.find(lower_case(name));
        return found == by_name_.end() ? nullptr : &all[found->second];
    }

    const Fact& named(std::string_view name, const Phrase& what, const GameInfo& game) const {
        if (const Fact* fact = find(name)) {
            return *fact;
        }
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const Fact& fact : all) {
            names.push_back(fact.name);
        }
        throw BadInput(unknown_name(what.arg(game.name), name, names));
    }

    std::vector<Fact> all;

private:
    std::unordered_map<std::string, std::size_t> by_name_;
};

template <class Value>
const Value& rule_setting(const Game& game, std::string_view key) {
    const auto& settings = game.rulebook().settings;
    const auto found = settings.find(key);
    if (found == settings.end() || !std::holds_alternative<Value>(found->second)) {
        throw Unsupported(tr("Farlook does not know '%1' for %2").arg(std::string(key)).arg(game.name()));
    }
    return std::get<Value>(found->second);
}

} // namespace game_parts

using game_parts::LoadedOnce;
using game_parts::NamedFacts;
using game_parts::rule_setting;

Source GameInfo::source(std::string file, int line, std::string function) const {
    std::string url;
    if (!repository.empty() && !commit.empty()) {
        url.reserve(64 + repository.size() + commit.size() + file.size());
        url.append("https://github.com/").append(repository).append("/blob/").append(commit).append("/");
        url.append(file).append("#L").append(std::to_string(line));
    }
    return {id, std::move(file), line, std::move(function), name, std::move(url)};
}

struct Game::Parts {
    GameInfo info;
    const FactStore* store = nullptr;
    LoadedOnce<NamedFacts<ItemKind>> loaded_items;
    LoadedOnce<NamedFacts<Species>> loaded_monsters;
    LoadedOnce<NamedFacts<Artifact>> loaded_artifacts;
    LoadedOnce<NamedFacts<Role>> loaded_roles;
    LoadedOnce<NamedFacts<Race>> loaded_races;
    LoadedOnce<std::vector<DungeonBranch>> loaded_branches;
    LoadedOnce<std::vector<SpecialLevel>> loaded_levels;
    LoadedOnce<std::vector<LevelLayout>> loaded_layouts;
    LoadedOnce<Rulebook> loaded_rulebook;

    const auto& items() {
        return loaded_items.get([&] { return store->items(info); });
    }
    const auto& monsters() {
        return loaded_monsters.get([&] { return store->monsters(info); });
    }
    const auto& artifacts() {
        return loaded_artifacts.get([&] { return store->artifacts(info); });
    }
    const auto& roles() {
        return loaded_roles.get([&] { return store->roles(info); });
    }
    const auto& races() {
        return loaded_races.get([&] { return store->races(info); });
    }
};

Game::Game(GameInfo info, const FactStore& store) : parts_(std::make_unique<Parts>()) {
    parts_->info = std::move(info);
    parts_->store = &store;
}

Game::~Game() = default;

const GameInfo& Game::info() const {
    return parts_->info;
}

const std::vector<ItemKind>& Game::items() const {
    return parts_->items().all;
}

const std::vector<Species>& Game::monsters() const {
    return parts_->monsters().all;
}

const std::vector<Artifact>& Game::artifacts() const {
    return parts_->artifacts().all;
}

const std::vector<Role>& Game::roles() const {
    return parts_->roles().all;
}

const std::vector<Race>& Game::races() const {
    return parts_->races().all;
}

const std::vector<DungeonBranch>& Game::branches() const {
    return parts_->loaded_branches.get([&] { return parts_->store->branches(info()); });
}

const std::vector<SpecialLevel>& Game::levels() const {
    return parts_->loaded_levels.get([&] { return parts_->store->levels(info()); });
}

const std::vector<LevelLayout>& Game::layouts() const {
    return parts_->loaded_layouts.get([&] { return parts_->store->layouts(info()); });
}

std::vector<LevelFeature> Game::features(const LevelLayout& layout) const {
    return parts_->store->features(info(), layout.name);
}

const ItemKind* Game::find_item(std::string_view name) const {
    return parts_->items().find(name);
}

const Species* Game::find_monster(std::string_view name) const {
    return parts_->monsters().find(name);
}

const Artifact* Game::find_artifact(std::string_view name) const {
    return parts_->artifacts().find(name);
}

const ItemKind& Game::item(std::string_view name) const {
    return parts_->items().named(name, tr("%1 item"), info());
}

const Species& Game::monster(std::string_view name) const {
    return parts_->monsters().named(name, tr("%1 monster"), info());
}

const Artifact& Game::artifact(std::string_view name) const {
    return parts_->artifacts().named(name, tr("%1 artifact"), info());
}

const Role& Game::role(std::string_view name) const {
    return parts_->roles().named(name, tr("%1 role"), info());
}

const Race& Game::race(std::string_view name) const {
    return parts_->races().named(name, tr("%1 race"), info());
}

const Rulebook& Game::rulebook() const {
    return parts_->loaded_rulebook.get([&] { return parts_->store->rulebook(info()); });
}

Support Game::support(std::string_view scenario) const {
    const auto found = rulebook().support.find(scenario);
    return found == rulebook().support.end() ? Support::Unsupported : found->second;
}

bool Game::operator[](Setting<bool> setting) const {
    return rule_setting<bool>(*this, setting.key);
}

int Game::operator[](Setting<int> setting) const {
    return static_cast<int>(rule_setting<long>(*this, setting.key));
}

const std::string& Game::operator[](Setting<std::string> setting) const {
    return rule_setting<std::string>(*this, setting.key);
}

const Words& Game::operator[](Setting<Words> setting) const {
    return rule_setting<Words>(*this, setting.key);
}

bool Game::lists(Setting<Words> setting, std::string_view entry) const {
    const Words& entries = (*this)[setting];
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

const Source* Game::find_citation(std::string_view key) const {
    const auto found = rulebook().citations.find(key);
    return found == rulebook().citations.end() ? nullptr : &found->second;
}

} // namespace farlook
