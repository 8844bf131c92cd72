#include "data/importer/c/datum.h"

#include "model/text/errors.h"
#include "model/text/strings.h"

namespace farlook::importer {

const Datum* Datum::find(std::string_view name) const {
    for (const Datum& part : parts) {
        if (part.field == name) {
            return &part;
        }
    }
    return nullptr;
}

const Datum& Datum::operator[](std::string_view name) const {
    if (const Datum* part = find(name)) {
        return *part;
    }
    const std::string place = file.empty() ? "" : file + ':' + std::to_string(line) + ": ";
    throw BadInput(place + "the entry has no field " + in_quotes(name));
}

Integer Datum::number_or(std::string_view name, Integer fallback) const {
    const Datum* part = find(name);
    return part ? part->number : fallback;
}

int Datum::figure(std::string_view name) const {
    return static_cast<int>((*this)[name].number);
}

} // namespace farlook::importer
