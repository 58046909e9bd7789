#include "lib/pane.glsl"

// How the panes tint what lies behind them, and in alpha how they cover it. Both are logarithms,
// so that their sum is a product.
void MAIN() {
    Pane here = paneHere();
    if (!here.isShown) {
        discard;
    }
    float throughGlass = here.own.coverage * here.own.transmission * (1.0 - here.fresnel);
    vec3 kept = 1.0 - (1.0 - here.own.color) * unit(throughGlass / (1.0 - here.cover));
    // The haze in front is not tinted.
    kept = mix(vec3(1.0), kept, here.air.a);
    FRAGCOLOR = -log(max(vec4(kept, 1.0 - here.cover), 1e-3));
}
