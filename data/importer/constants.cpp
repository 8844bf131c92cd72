#include "data/importer/constants.h"

#include "model/text/strings.h"

#include <algorithm>
#include <bit>
#include <set>

namespace farlook::importer {

Words::Words(const std::vector<Constant>& family, const Glossary& glossary, char separator) {
    for (const Constant& constant : family) {
        Entry entry;
        if (const auto known = glossary.find(constant.name); known != glossary.end()) {
            entry = {std::string(known->second), true};
        } else if (constant.value != 0) {
            const std::string name = constant.name + (constant.name.ends_with("_RES") ? "ISTANCE" : "");
            entry.word = lower_case(replaced(name, "_", std::string(1, separator)));
        }
        // Where names share a value, the later ones are mostly limits and aliases.
        const auto [place, is_new] = entries_.try_emplace(constant.value, entry);
        if (entry.in_glossary && !place->second.in_glossary) {
            place->second = entry;
        }
    }
}

std::string Words::word(Integer value) const {
    const auto found = entries_.find(value);
    if (found != entries_.end()) {
        return found->second.word;
    }
    return value == 0 ? "" : "unnamed-" + std::to_string(value);
}

std::vector<std::string> Words::flags(Integer bits) const {
    std::vector<std::string> words;
    for (const auto& [mask, entry] : entries_) {
        const bool is_flag = entry.in_glossary || std::has_single_bit(static_cast<std::uint64_t>(mask));
        if (is_flag && mask != 0 && (bits & mask) == mask && !entry.word.empty()) {
            words.push_back(entry.word);
        }
    }
    return words;
}

Constants::Constants(std::vector<Constant> all) : all_(std::move(all)) {
    for (const Constant& constant : all_) {
        values_[constant.name] = constant.value;
    }
}

std::optional<Integer> Constants::find(std::string_view name) const {
    const auto found = values_.find(name);
    return found == values_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<Constant> Constants::starting(std::string_view prefix) const {
    std::vector<Constant> family;
    for (const Constant& constant : all_) {
        if (constant.name.starts_with(prefix)) {
            family.emplace_back(constant).name.erase(0, prefix.size());
        }
    }
    return family;
}

std::vector<Constant> Constants::ending(std::string_view suffix) const {
    std::vector<Constant> family;
    for (const Constant& constant : all_) {
        if (constant.name.ends_with(suffix)) {
            family.emplace_back(constant).name.resize(constant.name.size() - suffix.size());
        }
    }
    return family;
}

std::vector<Constant> Constants::run_from(std::string_view first) const {
    const auto start = std::find_if(all_.begin(), all_.end(), [first](const Constant& c) { return c.name == first; });
    std::vector<Constant> family;
    if (start == all_.end()) {
        return family;
    }
    const auto in_scope = [&](const Constant& constant) { return constant.scope == start->scope; };
    if (start->scope.starts_with("enum ")) {
        std::copy_if(all_.begin(), all_.end(), std::back_inserter(family), in_scope);
        return family;
    }
    std::set<Integer> seen;
    for (auto next = start; next != all_.end() && in_scope(*next); ++next) {
        if (!seen.insert(next->value).second && !next->alias) {
            break;
        }
        family.push_back(*next);
    }
    return family;
}

} // namespace farlook::importer
