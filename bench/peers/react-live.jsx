import { createRoot } from 'react-dom/client';

// React is already here, as it is on a lesson's page. The editor loads when it is asked for.
window.openEditor = async (code) => {
  const { mount } = await import('./react-live-editor.jsx');
  mount(createRoot(document.body.appendChild(document.createElement('div'))), code);
};
