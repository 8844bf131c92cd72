#include "export/wiki/templates.h"

#include "export/formats/unicode.h"
#include "model/text/errors.h"
#include "model/text/strings.h"

#include <toml++/toml.h>

#include <algorithm>

namespace farlook {
namespace {

constexpr std::string_view built_in_templates =
#include "wiki_templates.inc"
    ;

[[noreturn]] void refuse_templates(const std::string& file_name, const toml::source_region& place,
                                   const Phrase& cause) {
    throw BadInput(tr("%1 line %2: %3").arg(in_quotes(file_name)).arg(std::to_string(place.begin.line)).arg(cause));
}

template <class Map>
std::vector<std::string> keys_of(const Map& map) {
    std::vector<std::string> keys;
    keys.reserve(map.size());
    for (const auto& entry : map) {
        keys.push_back(entry.first);
    }
    return keys;
}

void read_template_names(WikiTemplates::Names& names, const toml::node& section, bool takes_new_keys,
                         const std::string& file_name) {
    if (!section.is_table()) {
        refuse_templates(file_name, section.source(),
                         tr("names belong under a heading such as [markup] or [box.armor]"));
    }
    for (const auto& [key, value] : *section.as_table()) {
        const auto name = value.value_exact<std::string>();
        if (!takes_new_keys && !names.contains(key.str())) {
            refuse_templates(file_name, value.source(), unknown_name(tr("key"), key.str(), keys_of(names)));
        }
        if (!name || name->find_first_of("{}[]<>|=\"") != std::string::npos || printable(*name) != *name) {
            refuse_templates(file_name, value.source(), tr("expected a name in quotes, without markup"));
        }
        names[std::string(key.str())] = *name;
    }
}

} // namespace

std::shared_ptr<const WikiTemplates> WikiTemplates::built_in() {
    static const auto templates = [] {
        auto defaults = std::make_shared<WikiTemplates>();
        defaults->read(built_in_templates, "wiki-templates.toml");
        return defaults;
    }();
    return templates;
}

std::shared_ptr<const WikiTemplates> WikiTemplates::overridden(std::string_view toml, const std::string& file_name) {
    auto templates = std::make_shared<WikiTemplates>(*built_in());
    templates->read(toml, file_name);
    return templates;
}

std::string WikiTemplates::name(std::string_view section, std::string_view key) const {
    const auto names = sections_.find(section);
    if (names == sections_.end()) {
        return {};
    }
    const auto found = names->second.find(key);
    return found == names->second.end() ? "" : found->second;
}

void WikiTemplates::read(std::string_view toml, const std::string& file_name) {
    if (toml.size() > largest_template_file) {
        throw BadInput(
            tr("%1 is larger than 16 KiB, the limit for a file of template names").arg(in_quotes(file_name)));
    }
    toml::table file;
    try {
        file = toml::parse(toml);
    } catch (const toml::parse_error& error) {
        refuse_templates(file_name, error.source(), printable(error.description()));
    }
    const std::vector<std::string> headings{"markup", "games", "colors", "attributes", "titles", "categories", "box"};
    for (const auto& [key, section] : file) {
        const std::string heading(key.str());
        if (heading == "format") {
            if (section.value_or(0) != 1) {
                refuse_templates(file_name, section.source(), tr("this Farlook reads only format 1"));
            }
        } else if (std::find(headings.begin(), headings.end(), heading) == headings.end()) {
            refuse_templates(file_name, section.source(), unknown_name(tr("heading"), heading, headings));
        } else if (heading == "box" && section.is_table()) {
            for (const auto& [kind, box] : *section.as_table()) {
                read_template_names(sections_["box." + std::string(kind.str())], box, true, file_name);
            }
        } else {
            const bool takes_new_keys = (heading != "markup" && heading != "colors") || !sections_.contains(heading);
            read_template_names(sections_[heading], section, takes_new_keys, file_name);
        }
    }
}

} // namespace farlook
