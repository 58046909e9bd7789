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
    /// Call before show(), whenever the scenery changes in more than its parts' meshes and places.
    void setScenery(const Scenery& scenery);

private:
    struct PlacedPart {
        QObject* model;
        QObject* material;
        std::size_t index; ///< Among the scenery's parts.
        std::shared_ptr<const Mesh> uploaded{};
    };
    struct PartPass {
        QQuickItem* item;
        std::uint8_t drawn;
        const char* levelShader;
        std::vector<PlacedPart> parts{};
    };

    PlacedPart place(const Part& part, std::size_t index, const PartPass& pass) const;
    QObject* createPane(const PartPass& pass) const;
    void showParts(PartPass& pass, const Frame& frame, const QVariantMap& uniforms,
                   const glm::mat4& worldToClip, bool needed);
    void showParticles(const Frame& frame);
    void renderPassesInOrder();
    qsizetype endOfStep() const;
    void askForStep();

    QQuickItem& m_root;
    QList<QQuickItem*> m_passes;
    QList<QObject*> m_materials;
    std::array<PartPass, 7> m_partPasses;
    qsizetype m_nextPass = 0; ///< Those before it hold the frame that was last shown.
    bool m_isInSteps = false;
    int m_fallingQuads = 0;
    std::optional<std::uint32_t> m_boltSeed;
};

} // namespace almanac::render
