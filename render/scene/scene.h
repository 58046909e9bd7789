#pragma once

#include "render/scene/frame.h"

#include <QQuickItem>

namespace almanac::render {

/// Drives qml/Scene.qml: fills its passes with a scenery's parts, and gives them each frame's data.
class Scene : public QObject {
public:
    /// The root item of Scene.qml, in its window. It must outlive this object.
    explicit Scene(QQuickItem& root);
    ~Scene() override;

    /// The frame's view has the size of the picture, in pixels.
    void show(const Frame& frame);
    /// Call before show(), whenever the scenery changes.
    void setScenery(const Scenery& scenery);

private:
    struct PlacedPart {
        QObject* model;
        QObject* material;
        std::uint8_t inDraft;
        std::uint8_t inFull;
    };
    struct PartPass {
        QQuickItem* item;
        std::uint8_t drawn;
        std::vector<PlacedPart> parts{};
    };

    void place(const Part& part, PartPass& pass);
    void showParts(const PartPass& pass, const Frame& frame, const QVariantMap& uniforms,
                   const glm::mat4& worldToClip, bool needed);
    void showParticles(const Frame& frame);
    void renderPassesInOrder();
    qsizetype endOfStep() const;
    void askForStep();
    template <class... Data>
    void fillTextures(QObject& within, const char* name, const Data&... data);

    QQuickItem& m_root;
    QList<QQuickItem*> m_passes;
    QList<QObject*> m_materials;
    std::array<PartPass, 5> m_partPasses;
    qsizetype m_nextPass = 0; ///< Those before it hold the frame that was last shown.
    bool m_isInSteps = false;
    int m_fallingQuads = 0;
    std::optional<std::uint32_t> m_boltSeed;
};

} // namespace almanac::render
