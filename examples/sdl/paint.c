#include "paint.h"

enum { POINTS = 48 };
static const float TURN = 6.2831853f;
static SDL_Renderer *target;

void paint_on(SDL_Renderer *renderer) {
    target = renderer;
    SDL_SetRenderDrawBlendMode(target, SDL_BLENDMODE_BLEND);
}

colour faded(colour c, float opacity) {
    return (c & ~0xFFu) | (colour)((float)(c & 0xFF) * opacity);
}

static SDL_Vertex vertex(float x, float y, colour top, colour bottom, float down) {
    Uint8 c[4];
    for (int i = 0, shift = 24; i < 4; i++, shift -= 8)
        c[i] = (Uint8)((top >> shift & 0xFF) * (1 - down) + (bottom >> shift & 0xFF) * down + 0.5f);
    return (SDL_Vertex){{x, y}, {c[0], c[1], c[2], c[3]}, {0, 0}};
}

// Every shape is a circle swept over a few corners. It is drawn as four outlines joined by
// triangles; the outermost is clear, which smooths the edge, and so is the innermost if there is a
// hole.
static void sweep(const SDL_FPoint *corners, int count, float hole, float radius, float squeeze,
                  colour top, colour bottom) {
    const float radii[4] = {hole - 0.5f, hole + 0.5f, radius - 0.5f, radius + 0.5f};
    const int points = radius < 2 ? 8 : radius < 12 ? 16 : POINTS, first = hole > 0 ? 0 : 2;
    SDL_Vertex vertices[4 * POINTS];
    int indices[18 * POINTS], used = 0;
    for (int i = 0; i < points; i++) {
        const float dx = SDL_cosf(TURN * (i + 0.5f) / points);
        const float dy = SDL_sinf(TURN * (i + 0.5f) / points);
        SDL_FPoint far = corners[0];
        for (int c = 1; c < count; c++)
            if ((corners[c].x - far.x) * dx + (corners[c].y - far.y) * dy > 0) far = corners[c];
        const int here = 4 * i, next = 4 * ((i + 1) % points);
        for (int r = 0; r < 4; r++) {
            vertices[here + r] = vertex(far.x + dx * radii[r] * squeeze, far.y + dy * radii[r], top,
                                        bottom, (dy + 1) / 2);
            if (r % 3 == 0) vertices[here + r].color.a = 0;
        }
        for (int r = first; r < 3; r++) {
            const int quad[6] = {here + r, next + r,     here + r + 1,
                                 next + r, next + r + 1, here + r + 1};
            for (int q = 0; q < 6; q++) indices[used++] = quad[q];
        }
        const int fan[3] = {2, here + 2, next + 2};
        for (int q = 0; q < 3 && first; q++) indices[used++] = fan[q];
    }
    SDL_RenderGeometry(target, NULL, vertices, 4 * points, indices, used);
}

void paint_box(SDL_FRect box, float corner, colour c) {
    const float left = box.x + corner, right = box.x + box.w - corner;
    const float top = box.y + corner, bottom = box.y + box.h - corner;
    const SDL_FPoint corners[] = {{left, top}, {right, top}, {left, bottom}, {right, bottom}};
    sweep(corners, 4, 0, corner, 1, c, c);
}

void paint_line(float x0, float y0, float x1, float y1, float width, colour c) {
    sweep((SDL_FPoint[]){{x0, y0}, {x1, y1}}, 2, 0, width / 2, 1, c, c);
}

void paint_disc(float x, float y, float radius, float squeeze, colour top, colour bottom) {
    sweep(&(SDL_FPoint){x, y}, 1, 0, radius, squeeze, top, bottom);
}

void paint_ring(float x, float y, float radius, float width, colour c) {
    sweep(&(SDL_FPoint){x, y}, 1, radius - width / 2, radius + width / 2, 1, c, c);
}

// A glyph is strokes through points "xy", on a grid 4 wide and 6 high. A space lifts the pen.
// clang-format off
static const char *const GLYPHS[128] = {
    ['A'] = "062046 1434", ['B'] = "033344453606003041423303", ['C'] = "4130100105163645",
    ['D'] = "00304145360600", ['E'] = "40000646 0333", ['F'] = "400006 0333",
    ['G'] = "41301001051636454323", ['H'] = "0006 4046 0343", ['I'] = "1030 2026 1636",
    ['J'] = "4045361605", ['K'] = "0006 401346 0313", ['L'] = "000646", ['M'] = "0600234046",
    ['N'] = "06004640", ['O'] = "103041453616050110", ['P'] = "06003041423303",
    ['Q'] = "103041453616050110 2446", ['R'] = "06003041423303 2346",
    ['S'] = "413010010213334445361605", ['T'] = "0040 2026", ['U'] = "000516364540",
    ['V'] = "002640", ['W'] = "0016223640", ['X'] = "0046 4006", ['Y'] = "002340 2326",
    ['Z'] = "00400646", ['0'] = "103041453616050110", ['1'] = "112026 1636",
    ['2'] = "01103041420646", ['3'] = "01103041423323 334445361605", ['4'] = "36300444",
    ['5'] = "400002324345361605", ['6'] = "3010010516364544331304", ['7'] = "004016",
    ['8'] = "13020110304142331304051636454433", ['9'] = "1636454130100102133342",
    ['+'] = "0343 2125", ['-'] = "1333", ['.'] = "2626", [','] = "2617", [':'] = "2222 2525",
    ['/'] = "1630", ['('] = "30212536", [')'] = "10212516", ['\''] = "2021", ['"'] = "1011 3031",
    [';'] = "2222 2517", ['='] = "0242 0444", ['!'] = "2023 2626",
    ['%'] = "0640 0010110100 3545463635",
};
// clang-format on

void paint_text(float x, float y, float height, colour c, const char *text) {
    const float unit = height / 6, top = y - height / 2, width = SDL_max(1.4f, 0.8f * unit);
    x -= unit * (6 * (float)SDL_strlen(text) - 2) / 2;
    for (; *text; text++, x += 6 * unit) {
        const char *p = *text & 0x80 ? NULL : GLYPHS[SDL_toupper(*text)];
        for (; p && p[2]; p += p[2] == ' ' ? 3 : 2)
            if (p[2] != ' ')
                paint_line(x + unit * (p[0] - '0'), top + unit * (p[1] - '0'),
                           x + unit * (p[2] - '0'), top + unit * (p[3] - '0'), width, c);
    }
}
