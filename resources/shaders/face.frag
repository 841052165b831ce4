VARYING vec3 viewNormal;
VARYING vec3 faceColor;
VARYING vec3 faceLook;
VARYING float beyondSection;

// Lit from the camera, and from its upper left so that neighbouring faces differ. The back of a face is lit as its front.
float light()
{
    vec3 normal = normalize(viewNormal);
    if (normal.z < -0.3)
        normal = -normal;
    return 0.44 + 0.28 * abs(normal.z) + 0.36 * max(dot(normal, vec3(-0.37, 0.72, 0.59)), 0.0);
}

// A tint would not show on a part of nearly its own colour.
vec3 tint()
{
    return distance(faceColor, accent) < 0.42 ? accentOnAccent : accent;
}

// Fine dots, so that a selected face shows to someone who cannot tell its hue.
float stipple()
{
    vec2 place = floor(gl_FragCoord.xy / viewport.z);
    return mod(place.y, 3.0) < 0.5 && mod(place.x + place.y, 6.0) < 0.5 ? 0.5 : 1.0;
}

bool isFaceSelected()
{
    // Qt 6.4 has no flat varyings, so the index arrives interpolated.
    int texel = int(max(faceLook.x, 0.0) + 0.5);
    int width = textureSize(faceStates, 0).x;
    return faceLook.x > -0.5 && texelFetch(faceStates, ivec2(texel % width, texel / width), 0).r > 0.5;
}

// Alpha is the part's tag, or whatever else its layer keeps there for layers.frag.
void MAIN()
{
#ifdef CUTS
    if (beyondSection > 0.0)
        discard;
#endif
    // A face that is left out still writes depth, so nothing shows through its own part.
    bool isDrawn = faceLook.y > 0.5 || (faceLook.y < -0.5 && isFaceSelected());
    if (isFlat || isHover) {
        FRAGCOLOR = isDrawn ? vec4(isHover ? mix(tint(), vec3(1.0), 0.3) : faceColor, faceLook.z) : vec4(0.0);
        return;
    }
    bool isSelected = isFaceSelected();
    vec3 lit = mix(faceColor * light(), tint() * mix(light(), 1.0, 0.45) * stipple(), isSelected ? 0.9 : 0.0);
    FRAGCOLOR = isTranslucent ? vec4(lit, 1.0) * max(faceLook.z, isSelected ? 0.6 : 0.0) : vec4(lit, faceLook.z);
}
