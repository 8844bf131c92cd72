#include "app/gui/common/forms.h"

#include "app/gui/common/job.h"
#include "app/gui/common/widgets.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QGraphicsOpacityEffect>
#include <QLabel>
#include <QSplitter>
#include <QTimer>

namespace farlook::gui {
namespace {

class FlowLayout : public QLayout {
public:
    FlowLayout() { setContentsMargins({}); }
    ~FlowLayout() override { qDeleteAll(items_); }

    void addItem(QLayoutItem* item) override { items_.append(item); }
    int count() const override { return static_cast<int>(items_.size()); }
    QLayoutItem* itemAt(int index) const override { return items_.value(index); }
    QLayoutItem* takeAt(int index) override { return index < count() ? items_.takeAt(index) : nullptr; }
    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override { return arrange({0, 0, width, 0}, false); }
    QSize sizeHint() const override { return minimumSize(); }

    QSize minimumSize() const override {
        QSize size(0, 0);
        for (const QLayoutItem* item : items_) {
            size = size.expandedTo(item->minimumSize());
        }
        return size;
    }

    void setGeometry(const QRect& area) override {
        QLayout::setGeometry(area);
        arrange(area, true);
    }

private:
    /// Gives the height used. A row's widgets share their lower edge, so that buttons line up with labelled fields.
    int arrange(const QRect& area, bool move) const {
        constexpr int gap = 10;
        int top = area.top();
        for (qsizetype first = 0, end = 0; first < items_.size(); first = end) {
            int height = 0;
            for (int width = 0; end < items_.size(); ++end) {
                const QSize size = items_[end]->sizeHint();
                if (end > first && width + size.width() > area.width()) {
                    break;
                }
                width += items_[end]->isEmpty() ? 0 : size.width() + gap;
                height = std::max(height, size.height());
            }
            for (int left = area.left(); move && first < end; ++first) {
                const QSize size = items_[first]->sizeHint().boundedTo({area.width(), height});
                items_[first]->setGeometry({QPoint(left, top + height - size.height()), size});
                left += items_[first]->isEmpty() ? 0 : size.width() + gap;
            }
            top += height + gap;
        }
        return std::max(0, top - gap - area.top());
    }

    QList<QLayoutItem*> items_;
};

class SideBySide : public QSplitter {
public:
    explicit SideBySide(int first_percent) : shares_{100 * first_percent, 100 * (100 - first_percent)} {}

    void share_out() { setSizes(shares_); }

protected:
    void resizeEvent(QResizeEvent* event) override {
        const Qt::Orientation wanted = width() < narrowest_side_by_side ? Qt::Vertical : Qt::Horizontal;
        if (wanted != orientation()) {
            setOrientation(wanted);
            share_out();
        }
        QSplitter::resizeEvent(event);
    }

private:
    QList<int> shares_;
};

} // namespace

QBoxLayout* make_view_layout(QWidget* view, const QString& title) {
    auto* column = new QVBoxLayout(view);
    column->setContentsMargins(18, 12, 18, 10);
    column->setSpacing(10);
    column->addWidget(make_label(title, "title"));
    return column;
}

QWidget* labelled(const QString& label, QWidget* control) {
    auto* field = new QWidget;
    auto* column = new QVBoxLayout(field);
    column->setContentsMargins({});
    column->setSpacing(3);
    QLabel* caption = make_label(label, "muted");
    caption->setWordWrap(false);
    caption->setBuddy(control);
    control->setAccessibleName(label);
    column->addWidget(caption);
    column->addWidget(control, 1);
    return field;
}

QLayout* make_flow(const std::vector<QWidget*>& widgets) {
    auto* flow = new FlowLayout;
    for (QWidget* widget : widgets) {
        flow->addWidget(widget);
    }
    return flow;
}

QSplitter* make_side_by_side(QWidget* first, QWidget* second, int first_percent) {
    auto* pair = new SideBySide(first_percent);
    pair->setStyleSheet("QSplitter::handle { background: transparent; }");
    pair->setHandleWidth(14);
    pair->setChildrenCollapsible(false);
    pair->addWidget(first);
    pair->addWidget(second);
    pair->share_out();
    return pair;
}

QComboBox* make_game_box(const Session& session) {
    auto* box = new QComboBox;
    for (const Game* game : session.knowledge().games()) {
        box->addItem(qt(game->name()), qt(game->id()));
    }
    box->setMaxVisibleItems(20);
    choose(box, qt(session.game().id()));
    return box;
}

QString language_title(const std::string& code) {
    return code == "en" ? "English" : QLocale(qt(code)).nativeLanguageName();
}

void choose(QComboBox* box, const QVariant& data) {
    if (const int index = box->findData(data); index >= 0) {
        box->setCurrentIndex(index);
    }
}

void fade_while_busy(Job* job, QWidget* results) {
    // Most results come within a frame or two, and fading for those would only flicker.
    auto* delay = new QTimer(results);
    delay->setSingleShot(true);
    delay->setInterval(60);
    QObject::connect(delay, &QTimer::timeout, results, [results] {
        auto* fade = new QGraphicsOpacityEffect(results);
        fade->setOpacity(0.3);
        results->setGraphicsEffect(fade);
    });
    QObject::connect(job, &Job::busy_changed, results, [results, delay](bool busy) {
        if (busy) {
            delay->start();
        } else {
            delay->stop();
            results->setGraphicsEffect(nullptr);
        }
    });
}

QLabel* make_error_label(const Session& session, Job* job) {
    QLabel* label = make_label({}, "error");
    label->setObjectName("error");
    label->hide();
    QObject::connect(job, &Job::busy_changed, label, &QLabel::hide);
    QObject::connect(job, &Job::failed, label, [&session, label](const JobError& error) {
        label->setText("⚠ " + session.text(error.message.capitalized()));
        label->show();
    });
    return label;
}

} // namespace farlook::gui
