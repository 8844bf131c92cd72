#pragma once

#include "app/gui/common/session.h"
#include "model/question/scenario.h"

#include <QWidget>

namespace farlook::gui {

/// A numeric value's chances as columns; those of a pinned answer are outlined.
class Histogram : public QWidget {
public:
    Histogram(const Session& session, const Distribution<Amount>& value, const Distribution<Amount>& pinned);

protected:
    void paintEvent(QPaintEvent* event) override;
    bool event(QEvent* event) override;

private:
    struct Column {
        Fraction chance;
        Fraction pinned;
    };

    QString describe(std::size_t column) const;

    const Session& session_;
    long lowest_ = 0;
    long highest_ = 0;
    long amounts_per_column_ = 1;
    std::vector<Column> columns_;
};

} // namespace farlook::gui
