#include "render/scene/direct3d_device.h"

#ifdef _WIN32
#include <dxgi.h>
#include <wrl/client.h>
#endif

namespace almanac::render {

bool isSoftwareDirect3d([[maybe_unused]] void* device) {
#ifdef _WIN32
    // The Microsoft Basic Render Driver.
    constexpr UINT basicVendor = 0x1414;
    constexpr UINT basicDevice = 0x8c;
    Microsoft::WRL::ComPtr<IDXGIDevice> dxgi;
    Microsoft::WRL::ComPtr<IDXGIAdapter> adapter;
    DXGI_ADAPTER_DESC description{};
    return device != nullptr &&
           SUCCEEDED(static_cast<IUnknown*>(device)->QueryInterface(dxgi.GetAddressOf())) &&
           SUCCEEDED(dxgi->GetAdapter(adapter.GetAddressOf())) &&
           SUCCEEDED(adapter->GetDesc(&description)) && description.VendorId == basicVendor &&
           description.DeviceId == basicDevice;
#else
    return false;
#endif
}

} // namespace almanac::render
