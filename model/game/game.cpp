#include "model/game/game.h"

#include "model/game/dungeon.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <atomic>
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
        // Rules ask for facts in every branch, where threads would queue for the lock.
        if (!is_loaded_.load(std::memory_order_acquire)) {
            const std::scoped_lock lock(guard_);
            if (!value_) {
                value_.emplace(load());
                is_loaded_.store(true, std::memory_order_release);
            }
        }
        return *value_;
    }

private:
    std::mutex guard_;
    std::atomic<bool> is_loaded_ = false;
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
        by_name_.reserve(all.size());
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

class IndexedRulebook {
public:
    explicit IndexedRulebook(Rulebook written) : rulebook(std::move(written)) {
        settings_.reserve(rulebook.settings.size());
        for (const auto& [key, value] : rulebook.settings) {
            settings_.emplace(key, &value);
        }
    }

    template <class Value>
    const Value& setting(std::string_view key, const GameInfo& game) const {
        const auto found = settings_.find(key);
        if (found == settings_.end() || !std::holds_alternative<Value>(*found->second)) {
            throw Unsupported(tr("Farlook does not know '%1' for %2").arg(std::string(key)).arg(game.name));
        }
        return std::get<Value>(*found->second);
    }

    const Rulebook rulebook;

private:
    std::unordered_map<std::string_view, const Rulebook::Value*> settings_;
};

} // namespace game_parts

using game_parts::IndexedRulebook;
using game_parts::LoadedOnce;
using game_parts::NamedFacts;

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
    LoadedOnce<IndexedRulebook> loaded_rules;
    std::mutex citations_guard;
    std::map<std::string, std::optional<Source>, std::less<>> citations; ///< Those asked for so far.

    const auto& rules() {
        return loaded_rules.get([&] { return store->rulebook(info); });
    }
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
    return parts_->rules().rulebook;
}

Support Game::support(std::string_view scenario) const {
    const auto found = rulebook().support.find(scenario);
    return found == rulebook().support.end() ? Support::Unsupported : found->second;
}

bool Game::operator[](Setting<bool> setting) const {
    return parts_->rules().setting<bool>(setting.key, info());
}

int Game::operator[](Setting<int> setting) const {
    return static_cast<int>(parts_->rules().setting<long>(setting.key, info()));
}

const std::string& Game::operator[](Setting<std::string> setting) const {
    return parts_->rules().setting<std::string>(setting.key, info());
}

const Words& Game::operator[](Setting<Words> setting) const {
    return parts_->rules().setting<Words>(setting.key, info());
}

bool Game::lists(Setting<Words> setting, std::string_view entry) const {
    const Words& entries = (*this)[setting];
    return std::find(entries.begin(), entries.end(), entry) != entries.end();
}

const Source* Game::find_citation(std::string_view key) const {
    const std::scoped_lock lock(parts_->citations_guard);
    auto found = parts_->citations.find(key);
    if (found == parts_->citations.end()) {
        found = parts_->citations.emplace(key, parts_->store->citation(info(), key)).first;
    }
    const std::optional<Source>& source = found->second;
    return source ? &*source : nullptr;
}

} // namespace farlook
