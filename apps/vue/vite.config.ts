import vue from '@vitejs/plugin-vue';
import { demoConfig } from '../vite.shared.ts';

export default demoConfig('vue', [vue()]);
