#pragma once

#include "app/gui/common/rich_text.h"
#include "app/gui/common/session.h"

#include <QTextBrowser>

namespace farlook::gui {

class Job;

/// Shows a document, with links, citations, previews and tables that sort. It follows the theme and the zoom.
class DocumentView : public QTextBrowser {
    Q_OBJECT

public:
    enum class Look {
        Page,     ///< With its title and margins, and scrolling by itself.
        Pane,     ///< The same without the title and margins.
        Embedded, ///< No title, margins or background, and as tall as its text, for use inside a layout.
    };

    explicit DocumentView(Session& session, Look look = Look::Page, QWidget* parent = nullptr);

    /// Keeps the reader's place. What differs from the baseline is marked.
    void set_document(doc::Document document, std::optional<doc::Document> baseline = {});
    const doc::Document& shown() const { return shown_; }
    int differences() const { return text_.differences; }
    /// For a preview of an export, which is not in the window's language.
    void set_language(Language language);

    /// The first character in sight.
    int reading_position() const;
    void set_reading_position(int position);

    bool find_text(const QString& text, bool backwards);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    RichTextOptions options() const;
    void render();
    void set_margins();
    std::optional<Anchor> anchor_for(const QString& address) const;
    void follow(const QString& address, bool new_tab);
    void sort_table(const Anchor::Sort& sort);
    void preview(const QPoint& point);

    Session& session_;
    Look look_;
    Job* preview_job_;
    doc::Document shown_;
    std::optional<doc::Document> baseline_;
    std::optional<Language> language_;
    std::set<std::size_t> long_tables_;
    RichText text_;
    bool wide_ = true;
    int text_width_ = RichTextOptions().width;
};

} // namespace farlook::gui
