#include "data/facts/fact_file.h"

#include "model/text/errors.h"

#include <algorithm>
#include <filesystem>
#include <fstream>

namespace farlook {

std::string read_fact_file(const std::string& file) {
    constexpr std::uintmax_t largest_file = std::uintmax_t{8} << 20;
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(file, error);
    if (error) {
        fail_in_fact_file(file, 1, tr("cannot read the file: %1").arg(error.message()));
    }
    if (size > largest_file) {
        fail_in_fact_file(file, 1, tr("the file is larger than 8 MB"));
    }
    std::string text(size, '\0');
    std::ifstream stream(file, std::ios::binary);
    if (!stream.read(text.data(), static_cast<std::streamsize>(size))) {
        fail_in_fact_file(file, 1, tr("cannot read the file"));
    }
    return text;
}

void fail_in_fact_file(const std::string& file, std::size_t line, const Phrase& message) {
    throw BadInput(Phrase::list({file + ':' + std::to_string(line), message}, ": "));
}

bool is_plain_fact_text(std::string_view text) {
    return std::all_of(text.begin(), text.end(), [](char letter) { return letter >= ' ' && letter <= '~'; });
}

} // namespace farlook
