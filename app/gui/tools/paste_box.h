#pragma once

#include "app/gui/common/session.h"

#include <QPlainTextEdit>

namespace farlook::gui {

/// Text that is pasted, typed or read from a file.
class PasteBox : public QPlainTextEdit {
public:
    /// Gives a file's bytes as UTF-8, or throws BadInput.
    using Decode = std::function<std::string(std::string_view bytes)>;

    PasteBox(Session& session, std::size_t most_bytes, Decode decode);

    /// Asks which file. One that is unreadable or too large is warned of, and the text stays.
    void open_file();
    void read_file(const QString& path);
    /// The file's own bytes, with its encoding and line ends, until the text is edited.
    std::string bytes() const;

protected:
    bool canInsertFromMimeData(const QMimeData* source) const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void refuse_size() const;

    Session& session_;
    std::size_t most_bytes_;
    Decode decode_;
    std::string file_bytes_;
    QString file_text_;
};

} // namespace farlook::gui
