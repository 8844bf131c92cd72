#include "data/loader/translations.h"

#include "data/facts/fact_file.h"

#include <libxml/parser.h>

#include <filesystem>
#include <set>

namespace farlook::loader {
namespace {

/// Takes over a string that libxml2 allocated.
std::string taken_xml_text(xmlChar* allocated) {
    const std::unique_ptr<xmlChar, xmlFreeFunc> text(allocated, xmlFree);
    return text ? std::string(text.get(), text.get() + xmlStrlen(text.get())) : std::string();
}

std::vector<const xmlNode*> xml_children(const xmlNode* parent, std::string_view name) {
    std::vector<const xmlNode*> found;
    for (const xmlNode* child = parent->children; child != nullptr; child = child->next) {
        if (child->type == XML_ELEMENT_NODE && name == reinterpret_cast<const char*>(child->name)) {
            found.push_back(child);
        }
    }
    return found;
}

void load_catalogue(const sqlite::Connection& database, const std::string& file, const std::string& language,
                    Problems& problems) {
    const std::string markup = read_fact_file(file);
    const std::unique_ptr<xmlDoc, decltype(&xmlFreeDoc)> document(
        xmlReadMemory(markup.data(), static_cast<int>(markup.size()), file.c_str(), nullptr,
                      XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING),
        xmlFreeDoc);
    if (!document) {
        const xmlError* error = xmlGetLastError();
        problems.add({file, error != nullptr ? error->line : 1}, "this is not well-formed XML");
        return;
    }
    auto insert = database.prepare("INSERT INTO translation VALUES (?, ?, ?)");
    std::set<std::string> seen;
    for (const xmlNode* context : xml_children(xmlDocGetRootElement(document.get()), "context")) {
        for (const xmlNode* message : xml_children(context, "message")) {
            const auto sources = xml_children(message, "source");
            const auto translations = xml_children(message, "translation");
            const std::string english = sources.empty() ? std::string() : taken_xml_text(xmlNodeGetContent(sources[0]));
            if (english.empty() || translations.empty()) {
                problems.add({file, message->line}, "a message needs a source and a translation");
                continue;
            }
            const std::string text = taken_xml_text(xmlNodeGetContent(translations[0]));
            // Only unfinished and obsolete translations have a type.
            const bool finished = xmlHasProp(translations[0], reinterpret_cast<const xmlChar*>("type")) == nullptr;
            if (!seen.insert(english).second) {
                problems.add({file, message->line}, "a second message for: " + english);
            } else if (finished && !text.empty()) {
                insert.run(language, english, text);
            }
        }
    }
}

} // namespace

void load_translations(const sqlite::Connection& database, const std::string& folder, Problems& problems) {
    constexpr std::string_view prefix = "farlook_";
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
        const std::string name = entry.path().stem().string();
        if (entry.path().extension() == ".ts" && name.starts_with(prefix)) {
            load_catalogue(database, entry.path().string(), name.substr(prefix.size()), problems);
        }
    }
}

} // namespace farlook::loader
