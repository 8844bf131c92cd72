#include "model/game/languages.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

#include <algorithm>

namespace farlook {

std::vector<std::string> language_codes(const Knowledge& knowledge) {
    std::vector<std::string> codes = knowledge.languages();
    codes.insert(codes.begin(), "en");
    return codes;
}

Language language_named(const Knowledge& knowledge, std::string_view code) {
    const std::string name = lower_case(code.substr(0, code.find_first_of("_-.")));
    if (name == "en") {
        return {};
    }
    const std::vector<std::string> codes = language_codes(knowledge);
    if (std::find(codes.begin(), codes.end(), name) == codes.end()) {
        throw BadInput(unknown_name(tr("language"), code, codes));
    }
    using Catalogue = std::map<std::string, std::string, std::less<>>;
    const auto catalogue = std::make_shared<const Catalogue>(knowledge.translations(name));
    return {name, name == "de" ? ',' : '.', [catalogue](std::string_view english) {
                const auto found = catalogue->find(english);
                return found == catalogue->end() ? std::string() : found->second;
            }};
}

} // namespace farlook
