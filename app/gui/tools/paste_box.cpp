#include "app/gui/tools/paste_box.h"

#include "app/gui/common/widgets.h"
#include "model/text/errors.h"

#include <QFileDialog>
#include <QMimeData>

namespace farlook::gui {

PasteBox::PasteBox(Session& session, std::size_t most_bytes, Decode decode)
    : session_(session), most_bytes_(most_bytes), decode_(std::move(decode)) {
    setObjectName("paste");
    setFont(fixed_font());
    setLineWrapMode(NoWrap);
    setTabChangesFocus(true);
}

void PasteBox::open_file() {
    if (const QString path = QFileDialog::getOpenFileName(this, QObject::tr("Open a file")); !path.isEmpty()) {
        read_file(path);
    }
}

void PasteBox::read_file(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        session_.warn(QObject::tr("%1 cannot be read.").arg(QDir::toNativeSeparators(path)));
        return;
    }
    if (static_cast<std::size_t>(file.size()) > most_bytes_) {
        refuse_size();
        return;
    }
    try {
        std::string content = file.read(static_cast<qint64>(most_bytes_)).toStdString();
        const QString text = qt(decode_(content));
        {
            const QSignalBlocker quiet(this);
            setPlainText(text);
        }
        file_bytes_ = std::move(content);
        file_text_ = document()->toRawText();
        emit textChanged();
    } catch (const BadInput& error) {
        session_.warn(error);
    }
}

std::string PasteBox::bytes() const {
    // toPlainText() would turn a page's non-breaking spaces into plain ones.
    QString text = document()->toRawText();
    return !file_bytes_.empty() && text == file_text_ ? file_bytes_
                                                      : text.replace(QChar::ParagraphSeparator, '\n').toStdString();
}

bool PasteBox::canInsertFromMimeData(const QMimeData* source) const {
    return source->hasUrls() || QPlainTextEdit::canInsertFromMimeData(source);
}

void PasteBox::insertFromMimeData(const QMimeData* source) {
    if (source->hasUrls() && source->urls().value(0).isLocalFile()) {
        read_file(source->urls().value(0).toLocalFile());
    } else if (static_cast<std::size_t>(source->text().size()) > most_bytes_) {
        refuse_size();
    } else {
        QPlainTextEdit::insertFromMimeData(source);
    }
}

void PasteBox::refuse_size() const {
    session_.warn(QObject::tr("That is more than the limit of %1.")
                      .arg(QLocale().formattedDataSize(static_cast<qint64>(most_bytes_), 0)));
}

} // namespace farlook::gui
