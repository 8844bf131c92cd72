#pragma once

#include "model/document/document.h"

#include <memory>
#include <string>
#include <vector>

namespace farlook::test {

using TextRows = std::vector<std::vector<std::string>>;

/// HTML, read by libxml2.
class WebPage {
public:
    explicit WebPage(const std::string& html);

    /// The text of each node that the XPath finds, without footnote marks, with plain spaces and minus signs.
    std::vector<std::string> texts(const std::string& path) const;
    /// The cells of the table of that number, from 1, headings first.
    TextRows table(int number) const;

private:
    std::shared_ptr<void> document_;
};

/// Holds each rendered heading and cell against the table's own. `blank` is what stands for an empty cell.
void check_cells(const TextRows& rendered, const doc::Table& table, const std::string& blank = {});

} // namespace farlook::test
