#include "data/loader/verify/settings.h"

#include <map>
#include <set>

namespace farlook {
namespace {

template <class Value>
std::size_t type_index() {
    return Rulebook::Value(std::conditional_t<std::is_same_v<Value, int>, long, Value>()).index();
}

} // namespace

std::vector<std::string> verify_settings(const Knowledge& knowledge) {
    // The build writes settings.inc from the declarations under model/.
    const std::map<std::string, std::size_t> declared{
#define SETTING(type, key) {key, type_index<type>()},
#include "settings.inc"
#undef SETTING
    };
    std::set<std::string> problems;
    std::set<std::string> given;
    for (const Game* game : knowledge.games()) {
        for (const auto& [key, value] : game->rulebook().settings) {
            const auto found = declared.find(key);
            if (given.insert(key).second && found == declared.end()) {
                problems.insert(game->id() + " sets " + key + ", which no rule declares");
            } else if (found != declared.end() && found->second != value.index()) {
                problems.insert(game->id() + " sets " + key + " to a value of the wrong type");
            }
        }
    }
    for (const auto& entry : declared) {
        if (!given.contains(entry.first)) {
            problems.insert("no game sets " + entry.first);
        }
    }
    return {problems.begin(), problems.end()};
}

} // namespace farlook
